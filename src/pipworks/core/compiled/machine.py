"""Machine operations that Numba lacks: bit counts, short vectors and a clock.

They are written in LLVM's portable terms, which it maps to whatever the processor has.
"""

import ctypes
import time
from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

_I8, _I16, _I32, _I64 = map(ir.IntType, (8, 16, 32, 64))


class Vector(types.Type):
    def __init__(self, bits: int, count: int) -> None:
        self.bits, self.count = bits, count
        super().__init__(f"Vector({bits}, {count})")

    def llvm(self) -> Any:
        return ir.VectorType(ir.IntType(self.bits), self.count)


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, vector.llvm())


BYTES = Vector(8, 64)
_INT = types.int64


def _unary(result: Any, argument: Any, emit: Callable[..., Any]) -> Any:
    def typed(_: Any, a: Any) -> Any:
        return result(argument), lambda _, builder, __, values: emit(builder, *values)

    return intrinsic(typed)


def _binary(result: Any, first: Any, second: Any, emit: Callable[..., Any]) -> Any:
    def typed(_: Any, a: Any, b: Any) -> Any:
        return result(first, second), lambda _, builder, __, values: emit(builder, *values)

    return intrinsic(typed)


_ZERO_IS_DEFINED = ir.Constant(ir.IntType(1), 0)
count = _unary(_INT, _INT, lambda b, bits: b.ctpop(bits))
lowest = _unary(_INT, _INT, lambda b, bits: b.and_(b.cttz(bits, _ZERO_IS_DEFINED), _I64(63)))
highest = _unary(
    _INT, _INT, lambda b, bits: b.and_(b.not_(b.ctlz(bits, _ZERO_IS_DEFINED)), _I64(63))
)
# Numba lets LLVM assume that signed arithmetic never overflows. These may.
without_lowest = _unary(_INT, _INT, lambda b, bits: b.and_(bits, b.sub(bits, _I64(1))))
wrapping_add = _binary(_INT, _INT, _INT, lambda b, x, y: b.add(x, y))
wrapping_multiply = _binary(_INT, _INT, _INT, lambda b, x, y: b.mul(x, y))
shift_down = _binary(_INT, _INT, _INT, lambda b, bits, places: b.lshr(bits, places))


def _lanes(numbers: Sequence[int], element: Any = _I32) -> Any:
    return ir.VectorType(element, len(numbers))(list(numbers))


def _splat(builder: Any, number: Any) -> Any:
    one = builder.insert_element(BYTES.llvm()(None), builder.trunc(number, _I8), _I32(0))
    return builder.shuffle_vector(one, one, _lanes([0] * 64))


def _where(builder: Any, bits: Any, number: Any) -> Any:
    """Each lane tests its own bit. LLVM would often take a cast to 64 single bits lane by lane."""
    eight = builder.bitcast(bits, ir.VectorType(_I8, 8))
    spread = builder.shuffle_vector(eight, eight, _lanes([lane // 8 for lane in range(64)]))
    own_bit = _lanes([1 << lane % 8 for lane in range(64)], _I8)
    chosen = builder.icmp_unsigned("==", builder.and_(spread, own_bit), own_bit)
    return builder.select(chosen, _splat(builder, number), BYTES.llvm()(None))


def _comparison(sign: str) -> Any:
    def emit(builder: Any, row: Any, number: Any) -> Any:
        return builder.bitcast(builder.icmp_signed(sign, row, _splat(builder, number)), _I64)

    return _binary(_INT, BYTES, _INT, emit)


def _bounded(builder: Any, row: Any, least: Any, most: Any) -> Any:
    row = builder.select(builder.icmp_signed("<", row, least), least, row)
    return builder.select(builder.icmp_signed(">", row, most), most, row)


def _within(builder: Any, row: Any, limit: Any) -> Any:
    return _bounded(builder, row, _splat(builder, builder.neg(limit)), _splat(builder, limit))


def _lane_by_lane(emit: Callable[..., Any]) -> Any:
    def typed(_: Any, a: Any, b: Any) -> Any:
        return a(a, a), lambda _, builder, __, values: emit(builder, *values)

    return intrinsic(typed)


plus, minus = _lane_by_lane(lambda b, x, y: b.add(x, y)), _lane_by_lane(lambda b, x, y: b.sub(x, y))
times = _binary(BYTES, BYTES, _INT, lambda b, row, number: b.mul(row, _splat(b, number)))
within = _binary(BYTES, BYTES, _INT, _within)
"""`within(bytes, n)`: each byte, brought between `-n` and `n`."""
where = _binary(BYTES, _INT, _INT, _where)
"""`where(bits, n)`: 64 bytes, `n` for each set bit and 0 for the rest."""
above, below = _comparison(">"), _comparison("<")
"""`above(bytes, n)`: a bit for each byte that is greater than `n`."""

ONE = 1024
"""Networks count in 16 bits, in steps of one part in this. So all processors agree exactly."""
MOST_ACTIVE = 2


def _squared_dot(_: Any, sums: Any, weights: Any) -> Any:
    def all_of(number: int, element: Any) -> Any:
        return _lanes([number] * sums.count, element)

    def emit(_: Any, builder: Any, __: Any, values: Any) -> Any:
        longs = ir.VectorType(_I32, sums.count)
        cut = _bounded(builder, values[0], all_of(0, _I16), all_of(MOST_ACTIVE * ONE, _I16))
        # Eight times the value, squared, leaves value² / ONE in the high half: one instruction.
        scaled = builder.zext(builder.shl(cut, all_of(3, _I16)), longs)
        squares = builder.lshr(builder.mul(scaled, scaled), all_of(16, _I32))
        terms = builder.mul(squares, builder.sext(values[1], longs))
        name, kind = f"llvm.vector.reduce.add.v{sums.count}i32", ir.FunctionType(_I32, [longs])
        total = builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [terms])
        return builder.sext(total, _I64)

    return _INT(sums, weights), emit


squared_dot: Any = intrinsic(_squared_dot)
"""The sums, cut to between 0 and `MOST_ACTIVE`, squared and weighed. It counts in `ONE * ONE`."""


def _vector_of(array: Any) -> Vector:
    return BYTES if array.dtype == types.int8 else Vector(16, array.shape[-1])


def _address(context: Any, builder: Any, array_type: Any, array: Any, row: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    return builder.gep(builder.bitcast(data, _vector_of(array_type).llvm().as_pointer()), [row])


def _load(_: Any, array: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, array, *values), align=1)

    return _vector_of(array)(array, _INT), emit


def _store(_: Any, array: Any, row: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, __: Any, values: Any) -> Any:
        builder.store(values[2], _address(context, builder, array, *values[:2]), align=1)
        return context.get_dummy_value()

    return types.none(array, _INT, vector), emit


load: Any = intrinsic(_load)
"""`load(array, n)`: the nth 64 bytes of an array, or the nth row of a record's 16-bit table."""
store: Any = intrinsic(_store)


def _call(builder: Any, address: Any) -> Any:
    pointer = builder.inttoptr(address, ir.FunctionType(ir.DoubleType(), []).as_pointer())
    return builder.call(pointer, [])


_CLOCK = ctypes.CFUNCTYPE(ctypes.c_double)(time.perf_counter)
CLOCK_ADDRESS = ctypes.cast(_CLOCK, ctypes.c_void_p).value
read_clock = _unary(types.float64, _INT, _call)
"""`read_clock(CLOCK_ADDRESS)`. The address differs by process, so it is not compiled in."""
