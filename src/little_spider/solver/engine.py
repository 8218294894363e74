"""Runs the compiled kernels on this processor. It needs LLVM's loader, but neither Numba nor NumPy,
which take several times as long to import."""

import ctypes
import mmap
import os
import threading
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import llvmlite
import llvmlite.binding as llvm

from little_spider.solver import layout
from little_spider.solver.objects import object_codes
from little_spider.solver.problem import MESSAGE_BYTES

# A larger arena goes back to the system when its search is over.
KEPT_ARENA_BYTES = 8 << 20

Step = Callable[[int, int, int], int]

_lock = threading.Lock()
_loaded: dict[str, tuple[Step, object]] = {}  # each library's entry point, and what owns its code


class _Block:
    """Zeroed memory, which costs nothing until it is used."""

    def __init__(self, size: int) -> None:
        try:
            self.bytes = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
        except OSError as error:
            raise MemoryError from error
        self.address = ctypes.addressof(ctypes.c_char.from_buffer(self.bytes))


# The state and arena of finished searches. Reusing them spares the next search the page faults.
_idle: list[tuple[_Block, _Block]] = []


def load(libraries: Sequence[str], on_compile: Callable[[], object] | None = None) -> None:
    """Make the libraries ready. `on_compile` is called first if that takes compiling."""
    with _lock:
        if missing := [library for library in libraries if library not in _loaded]:
            machine = llvmlite.__version__, _processor(), os.environ.get("NUMBA_BOUNDSCHECK")
            codes = object_codes(missing, str(machine), on_compile)
            _loaded.update(zip(missing, map(_load, codes), strict=True))
            _weights()


def run(library: str, message: bytes, should_stop: Callable[[], bool] = bool) -> bytes:
    """Have a loaded library work on the message, and return the message with its answer in it.
    Other threads run meanwhile."""
    (step, _), weights = _loaded[library], _weights().address
    try:
        state, arena = _idle.pop()
    except IndexError:
        state, arena = _Block(layout.STATE_BYTES), _Block(mmap.PAGESIZE)
    state.bytes[:MESSAGE_BYTES] = message
    while not should_stop():
        needed = step(state.address, weights, arena.address)
        if needed == layout.FINISHED:
            break
        if needed < 0:
            raise IndexError("A kernel went outside its arrays")
        if needed > len(arena.bytes):
            arena.bytes.close()
            arena = _Block(needed)
    answer = state.bytes[:MESSAGE_BYTES]
    _idle.append((state, arena if len(arena.bytes) <= KEPT_ARENA_BYTES else _Block(mmap.PAGESIZE)))
    return answer


def native_machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    cpu, features = _processor()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    # Numba makes the same choice for the code that it loads.
    addressing = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(cpu, features, opt=3, reloc=addressing, jit=True)


def _processor() -> tuple[str, str]:
    try:
        return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot tell on every system.
        return "generic", ""


def _load(code: bytes) -> tuple[Step, object]:
    loader = llvm.create_mcjit_compiler(llvm.parse_assembly(""), native_machine())
    loader.add_object_file(llvm.ObjectFileRef.from_data(code))
    loader.finalize_object()
    signature = ctypes.CFUNCTYPE(*[ctypes.c_int64] * 4)
    return signature(loader.get_function_address("step")), loader


@cache
def _weights() -> _Block:
    data = layout.WEIGHTS_FILE.read_bytes()
    block = _Block(len(data))
    block.bytes[:] = data
    return block
