"""The network's two inner loops as vectors, which LLVM does not find by itself."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from little_spider.solver.kernels.board import Numbers

Shorts = NDArray[np.int16]

WIDE, NARROW = 128, 32  # the sizes of the hidden layers
PAIRS = WIDE // 2
SCALE_BITS = 8  # a stored weight is the real one times 2**SCALE_BITS

is_wasm = False  # `solver.compiler` sets this. The results are the same either way.

_BYTE, _SHORT, _INTEGER, _LONG = map(ir.IntType, (8, 16, 32, 64))


@intrinsic
def _sum_rows(_: Any, table: Any, rows: Any, count: Any, total: Any) -> Any:
    """The sums stay in registers until the last row is in. WebAssembly's hold only half of them."""
    lanes = WIDE // 2 if is_wasm else WIDE
    shorts = ir.VectorType(_SHORT, lanes)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        cells, numbers, out = _starts(context, builder, signature, arguments)
        for part in map(_LONG, range(0, WIDE, lanes)):
            sums = cgutils.alloca_once_value(builder, ir.Constant(shorts, None))
            with cgutils.for_range(builder, arguments[2]) as loop:
                number = builder.load(builder.gep(numbers, [loop.index]))
                row = builder.gep(cells, [builder.mul(number, _LONG(WIDE))], inbounds=True)
                more = builder.sext(_load(builder, row, part, _BYTE, lanes), shorts)
                builder.store(builder.add(builder.load(sums), more), sums)
            place = builder.bitcast(builder.gep(out, [part]), shorts.as_pointer())
            builder.store(builder.load(sums), place, align=2)
        return context.get_dummy_value()

    return types.none(table, rows, types.int64, total), generate


@intrinsic
def _small_layers(_: Any, units: Any, second: Any, bias: Any, last: Any) -> Any:
    """Most units are zero, so only the pairs of them that are not are multiplied out."""
    lanes = 4 if is_wasm else NARROW
    integers, parts = ir.VectorType(_INTEGER, lanes), range(0, NARROW, lanes)
    zeros = ir.Constant(integers, None)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        inputs, weights, biases, factors = _starts(context, builder, signature, arguments)
        sums = [cgutils.alloca_once_value(builder, zeros) for _ in parts]
        bits = _LONG(0)
        for pair in range(0, PAIRS, lanes):
            pairs = _load(builder, inputs, _LONG(2 * pair), _INTEGER, lanes)
            are_on = builder.bitcast(builder.icmp_signed("!=", pairs, zeros), ir.IntType(lanes))
            bits = builder.or_(bits, builder.shl(builder.zext(are_on, _LONG), _LONG(pair)))
        left = cgutils.alloca_once_value(builder, bits)
        with cgutils.for_range(builder, builder.ctpop(bits)):
            bits = builder.load(left)
            builder.store(builder.and_(bits, builder.sub(bits, _LONG(1))), left)
            unit = builder.mul(builder.cttz(bits, cgutils.true_bit), _LONG(2))
            both = _pick(builder, _load(builder, inputs, unit, _INTEGER, 1), [0] * lanes)
            row = builder.gep(weights, [builder.mul(unit, _LONG(NARROW))], inbounds=True)
            for part, place in zip(parts, sums, strict=True):
                own = _load(builder, row, _LONG(2 * part), _SHORT, 2 * lanes)
                more = _sums_of_products(builder, builder.bitcast(both, own.type), own, integers)
                builder.store(builder.add(builder.load(place), more), place)
        total = zeros
        for part, place in zip(parts, sums, strict=True):
            bias, factor = (
                builder.sext(_load(builder, it, _LONG(part), _SHORT, lanes), integers)
                for it in (biases, factors)
            )
            inner = builder.add(builder.ashr(builder.load(place), integers(SCALE_BITS)), bias)
            inner = builder.select(builder.icmp_signed(">", inner, zeros), inner, zeros)
            total = builder.add(total, builder.mul(inner, factor))
        return _call(builder, f"llvm.vector.reduce.add.v{lanes}i32", _INTEGER, total)

    return types.int32(units, second, bias, last), generate


# Adds up rows. It takes a table, the numbers of some rows, their count, and a place for the sum.
sum_rows = cast(Callable[[NDArray[np.int8], Numbers, int, Shorts], None], _sum_rows)
# The output, times 2**(2 * SCALE_BITS), from the first layer's units and one head's weights.
small_layers = cast(Callable[[Shorts, Shorts, Shorts, Shorts], int], _small_layers)


def _sums_of_products(builder: Any, first: Any, second: Any, result: Any) -> Any:
    """Multiply lane by lane, and add the products in pairs: one instruction on most processors."""
    if is_wasm:
        return _call(builder, "llvm.wasm.dot", result, first, second)
    count = first.type.count
    longer = (builder.sext(it, ir.VectorType(_INTEGER, count)) for it in (first, second))
    products = builder.mul(*longer)
    return builder.add(*(_pick(builder, products, list(range(n, count, 2))) for n in (0, 1)))


def _pick(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INTEGER, len(lanes))(lanes))


def _starts(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """A pointer to the first element of each argument that is an array."""
    typed = zip(signature.args, arguments, strict=True)
    arrays = ((kind, value) for kind, value in typed if isinstance(kind, types.Array))
    return [context.make_array(kind)(context, builder, value).data for kind, value in arrays]


def _load(builder: Any, start: Any, index: Any, element: Any, count: int) -> Any:
    place = builder.gep(start, [index], inbounds=True)
    return builder.load(builder.bitcast(place, ir.VectorType(element, count).as_pointer()), align=1)


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)
