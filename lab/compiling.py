"""Kernels for the lab's own use. They are never cached: Numba's cache would miss an edit to the
solver's kernels, which they call."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from little_spider.solver.kernels.compiling import OPTIONS

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Compile a function that Python calls."""
    return cast(_Function, numba.njit(**OPTIONS)(function))
