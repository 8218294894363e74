"""The subset of Numba that kernels are written in.

Kernels allocate nothing and call nothing outside themselves, so their LLVM IR can be compiled for
any processor, and for WebAssembly. Their state is in records, laid over memory that the host owns.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast, get_type_hints

import numba
import numpy as np
from numba.extending import intrinsic

_Function = TypeVar("_Function", bound=Callable[..., Any])

OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
MIXER = np.uint64(0x9E3779B97F4A7C15)  # the multiplier of every hash, and its starting value


def helper(function: _Function) -> _Function:
    """Compile a function that only other kernels call."""
    options: dict[str, Any] = OPTIONS | {"no_cpython_wrapper": True}
    return cast(_Function, numba.njit(**options)(function))


def field(kind: Any, *shape: int) -> Any:
    """A field of a record: a number, another record, or an array of numbers."""
    kind = record_type(kind) if hasattr(kind, "__annotations__") else np.dtype(kind)
    return np.dtype((kind, shape))


def record_type(declaration: type) -> np.dtype[np.void]:
    """The NumPy type of a class whose attributes are made by `field`. One that is only annotated
    is a whole number of 64 bits."""
    fields = [(name, getattr(declaration, name, np.int64)) for name in get_type_hints(declaration)]
    return np.dtype(fields, align=True)


@intrinsic
def _array_at(_: Any, address: Any, length: Any, kind: Any) -> Any:
    result = numba.types.Array(kind.dtype, 1, "C")

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array, element = context.make_array(result)(context, builder), result.dtype
        size = context.get_abi_sizeof(context.get_data_type(element))
        data = builder.inttoptr(arguments[0], array.data.type)
        stride = context.get_constant(numba.types.intp, size)
        shape = {"shape": [arguments[1]], "strides": [stride], "itemsize": stride}
        context.populate_array(array, data=data, meminfo=None, **shape)
        return array._getvalue()

    return result(numba.types.int64, numba.types.int64, kind), generate


@intrinsic
def _view(_: Any, board: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        return builder.bitcast(data, context.get_value_type(signature.return_type))

    return numba.types.CPointer(numba.types.uint64)(board), generate


@intrinsic
def _bits_in(_: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return numba.types.int64(numba.types.int64), generate


# A helper is compiled anew for each type of argument, so all numbers are passed as this one.
as_int = cast(Callable[[Any], int], np.int64)
as_words = cast(Callable[[Any], Any], _view)  # an array's bytes, eight at a time
array_at = cast(Callable[[int, int, Any], Any], _array_at)  # from an address, a length and a type
bits_in = cast(Callable[[int], int], _bits_in)  # the number of bits that are set


@helper
def mix(key: np.uint64, value: int) -> np.uint64:
    """The hash with one more value in it."""
    key = (key ^ np.uint64(value)) * MIXER
    return key ^ key >> np.uint64(32)


@helper
def bucket(key: np.uint64, limit: int) -> int:
    """The hash as a number that is at least 0 and less than the limit."""
    return as_int(key >> np.uint64(33)) * limit >> 31
