"""Compiles the kernels to an object file, for this processor or for WebAssembly.

    python -m little_spider.solver.compiler LIBRARY TARGET [--plain]

Its output ends with the object and the object's length, since Numba or a hook in Python's start-up
may have printed something first. `objects.compile_in_child` runs it.

A library is a module in `kernels` with a function `step`. This is a process of its own, so that
Numba's settings and memory are too. Numba only translates each function to LLVM IR, and LLVM then
optimises the whole, once, for the target. The object exports one C function, `step`, which takes
three addresses: the state, the weights and the arena.
"""

import gc
import os
import sys
from importlib import import_module
from typing import Any

import llvmlite.binding as llvm

from little_spider.solver.engine import native_machine
from little_spider.solver.objects import LENGTH_BYTES

WASM = "wasm-simd"  # the other target is "native"

# Numba's functions take a place for the result and one for an exception, and return a status.
_ENTRY = """
declare i32 @"{name}"(ptr, ptr, i64, i64, i64)

define i64 @step(i64 %state, i64 %weights, i64 %arena) {{
  %result = alloca i64
  %exception = alloca ptr
  %status = call i32 @"{name}"(ptr %result, ptr %exception, i64 %state, i64 %weights, i64 %arena)
  %value = load i64, ptr %result
  %failed = icmp ne i32 %status, 0
  %answer = select i1 %failed, i64 -1, i64 %value
  ret i64 %answer
}}
"""


def compile_object(library: str, target: str, *, is_plain: bool) -> bytes:
    machine = _wasm_machine() if target == WASM else native_machine()
    module, *others = map(llvm.parse_assembly, _translate(library, target, is_plain))
    for other in others:
        module.link_in(other)
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    for symbol in (*module.functions, *module.global_variables):
        if symbol.name != "step" and not symbol.is_declaration:
            symbol.linkage = llvm.Linkage.internal
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    builder.getModulePassManager().run(module, builder)
    return bytes(machine.emit_object(module))


def _wasm_machine() -> Any:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    triple = llvm.Target.from_triple("wasm32-unknown-unknown")
    return triple.create_target_machine(features="+bulk-memory,+simd128", opt=3)


def _translate(library: str, target: str, is_plain: bool) -> list[str]:
    """Modules of IR that together hold the library."""
    os.environ |= {"NUMBA_OPT": "0", "NUMBA_DISABLE_JIT": "0"}
    sys.modules["scipy"] = None  # type: ignore[assignment]  # Numba would load it, for nothing.
    from little_spider.solver.kernels import vectors
    from little_spider.solver.kernels.compiling import helper

    # No kernel counts from the end of an array, so no index need be tested for a sign.
    vars(import_module("numba.cpython.slicing")).update(fix_index=lambda _, index, size: index)
    vectors.is_wasm = target == WASM
    step: Any = helper(import_module(f"little_spider.solver.kernels.{library}").step)
    step.targetctx.refresh()
    sources = [] if is_plain else _collect_ir()
    step.compile("int64(int64, int64, int64)")
    (compiled,) = step.overloads.values()
    entry = _ENTRY.format(name=compiled.fndesc.mangled_name)
    return [*(sources or [compiled.library.get_llvm_str()]), entry]


def _collect_ir() -> list[str]:
    """Numba would make machine code of each function with all that it calls, and none of it is ever
    run. Taking the IR before that saves a quarter of the time. It reaches into Numba, so if a later
    release breaks it, the caller tries again with `--plain`."""
    codegen: Any = import_module("numba.core.codegen")
    library, sources = codegen.JITCodeLibrary, []
    library.add_ir_module = lambda _, module: sources.append(str(module))
    library.add_linking_library = library.finalize = lambda *_: None
    library.get_pointer_to_function = codegen.JITCPUCodegen.set_env = lambda *_: 0
    return sources


if __name__ == "__main__":
    gc.disable()
    code = compile_object(sys.argv[1], sys.argv[2], is_plain="--plain" in sys.argv)
    sys.stdout.flush()
    sys.stdout.buffer.write(code + len(code).to_bytes(LENGTH_BYTES))
    sys.stdout.flush()
    os._exit(0)  # Taking Numba's objects apart would add half a second.
