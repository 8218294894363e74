"""How kernels are compiled and cached."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Numba's cache notices an edit to a function's own file, but not to what it calls in another.
# With this checksum in every cache file's name, an edit to any kernel renews them all.
SOURCES = zlib.crc32(b"".join(p.read_bytes() for p in sorted(Path(__file__).parent.glob("*.py"))))

# Kernels allocate nothing, so they do without Numba's runtime and its reference counting.
_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "error_model": "numpy",
    "_nrt": False,
    "no_cfunc_wrapper": True,
}


def helper(function: _Function) -> _Function:
    """Compile a function that only kernels call. It becomes part of them."""
    options: dict[str, Any] = _OPTIONS | {"forceinline": True, "no_cpython_wrapper": True}
    return cast(_Function, numba.njit(**options)(function))


def kernel(function: _Function) -> _Function:
    """Compile a function that Python calls, and cache it if any cache folder is writable."""
    function.__qualname__ += f"_{SOURCES:08x}"
    try:
        compiled = numba.njit(cache=True, **_OPTIONS)(function)
    except RuntimeError:
        compiled = numba.njit(**_OPTIONS)(function)
    return cast(_Function, compiled)


@contextmanager
def announcing(on_compile: Callable[[], object] | None) -> Iterator[None]:
    """Call `on_compile` once, as soon as a kernel turns out not to be in the cache."""
    pending = [on_compile] if on_compile else []

    class Announcer(event.Listener):
        def on_start(self, _: object) -> None:
            if pending:
                pending.pop()()

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Announcer()):
        yield
