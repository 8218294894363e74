"""The network's two inner loops in WebAssembly's vector instructions, which LLVM does not find by
itself. The compiler puts them in the place of those in `network`."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from little_spider.solver.kernels.network import WIDE

_LANES = 8
_UNITS = range(0, WIDE, _LANES)
_BYTE, _SHORT, _INTEGER = map(ir.IntType, (8, 16, 32))
_BYTES, _SHORTS = ir.VectorType(_BYTE, _LANES), ir.VectorType(_SHORT, _LANES)
_SUMS = ir.VectorType(_INTEGER, _LANES // 2)


@intrinsic
def dot(_: Any, first: Any, second: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pairs = zip(signature.args, arguments, strict=True)
        starts = [_start(context, builder, *pair) for pair in pairs]
        sums = ir.Constant(_SUMS, None)
        for unit in _UNITS:
            vectors = [builder.load(_at(builder, it, unit, _SHORTS), align=2) for it in starts]
            sums = builder.add(sums, _call(builder, "llvm.wasm.dot", _SUMS, *vectors))
        return _call(builder, "llvm.vector.reduce.add.v4i32", _INTEGER, sums)

    return types.int32(first, second), generate


@intrinsic
def sum_rows(_: Any, table: Any, rows: Any, count: Any, total: Any) -> Any:
    """The sums stay in registers until the last row is in."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        cells, numbers, out = (
            _start(context, builder, signature.args[n], arguments[n]) for n in (0, 1, 3)
        )
        sums = [cgutils.alloca_once_value(builder, ir.Constant(_SHORTS, None)) for _ in _UNITS]
        with cgutils.for_range(builder, arguments[2]) as loop:
            number = builder.load(builder.gep(numbers, [loop.index]))
            row = builder.gep(cells, [builder.mul(number, number.type(WIDE))], inbounds=True)
            for unit, place in zip(_UNITS, sums, strict=True):
                weights = builder.load(_at(builder, row, unit, _BYTES), align=1)
                more = builder.add(builder.load(place), builder.sext(weights, _SHORTS))
                builder.store(more, place)
        for unit, place in zip(_UNITS, sums, strict=True):
            builder.store(builder.load(place), _at(builder, out, unit, _SHORTS), align=2)
        return context.get_dummy_value()

    return types.none(table, rows, types.int64, total), generate


def _start(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    return context.make_array(kind)(context, builder, array).data


def _at(builder: Any, start: Any, index: int, vector: Any) -> Any:
    place = builder.gep(start, [_INTEGER(index)], inbounds=True)
    return builder.bitcast(place, vector.as_pointer())


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)
