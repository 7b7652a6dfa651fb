"""Machine operations that Numba lacks: bit counts, short vectors and a clock.

They are written in LLVM's portable terms, which it maps to whatever the processor has.
"""

import ctypes
import time
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model

_I8, _I32, _I64 = ir.IntType(8), ir.IntType(32), ir.IntType(64)
WIDTH = 32
"""How many floats a vector holds."""


class Vector(types.Type):
    def __init__(self, element: str, count: int) -> None:
        self.element, self.count = element, count
        super().__init__(f"Vector({element}, {count})")

    def llvm(self) -> Any:
        return ir.VectorType(_I8 if self.element == "int8" else ir.FloatType(), self.count)


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, vector.llvm())


BYTES, FLOATS = Vector("int8", 64), Vector("float32", WIDTH)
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


def _repeated(builder: Any, vector: Vector, element: Any) -> Any:
    one = builder.insert_element(vector.llvm()(None), element, _I32(0))
    return builder.shuffle_vector(one, one, ir.VectorType(_I32, vector.count)(None))


def _splat(builder: Any, number: Any) -> Any:
    return _repeated(builder, BYTES, builder.trunc(number, _I8))


def _where(builder: Any, bits: Any, number: Any) -> Any:
    chosen = builder.bitcast(bits, ir.VectorType(ir.IntType(1), 64))
    return builder.select(chosen, _splat(builder, number), BYTES.llvm()(None))


def _comparison(sign: str) -> Any:
    def emit(builder: Any, row: Any, number: Any) -> Any:
        return builder.bitcast(builder.icmp_signed(sign, row, _splat(builder, number)), _I64)

    return _binary(_INT, BYTES, _INT, emit)


plus = _binary(BYTES, BYTES, BYTES, lambda b, x, y: b.add(x, y))
minus = _binary(BYTES, BYTES, BYTES, lambda b, x, y: b.sub(x, y))
where = _binary(BYTES, _INT, _INT, _where)
"""`where(bits, n)`: 64 bytes, `n` for each set bit and 0 for the rest."""
above, below = _comparison(">"), _comparison("<")
"""`above(bytes, n)`: a bit for each byte that is greater than `n`."""


def _rectified_dot(builder: Any, sums: Any, weights: Any) -> Any:
    zero = FLOATS.llvm()(None)
    terms = builder.fmul(builder.select(builder.fcmp_ordered(">", sums, zero), sums, zero), weights)
    # Halves are added in a fixed order, so that every processor gets the same answer.
    while (half := terms.type.count // 2) > 0:
        lanes = (ir.VectorType(_I32, half)(list(range(at, at + half))) for at in (0, half))
        terms = builder.fadd(*(builder.shuffle_vector(terms, terms, each) for each in lanes))
    return builder.fpext(builder.extract_element(terms, _I32(0)), ir.DoubleType())


plus_floats = _binary(FLOATS, FLOATS, FLOATS, lambda b, x, y: b.fadd(x, y))
times = _binary(FLOATS, FLOATS, types.float32, lambda b, x, y: b.fmul(x, _repeated(b, FLOATS, y)))
rectified_dot = _binary(types.float64, FLOATS, FLOATS, _rectified_dot)


def _address(context: Any, builder: Any, array_type: Any, array: Any, row: Any) -> Any:
    vector = BYTES if array_type.dtype == types.int8 else FLOATS
    data = context.make_array(array_type)(context, builder, array).data
    return builder.gep(builder.bitcast(data, vector.llvm().as_pointer()), [row])


def _load(_: Any, array: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, array, *values), align=1)

    return (BYTES if array.dtype == types.int8 else FLOATS)(array, _INT), emit


def _store(_: Any, array: Any, row: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, __: Any, values: Any) -> Any:
        builder.store(values[2], _address(context, builder, array, *values[:2]), align=1)
        return context.get_dummy_value()

    return types.none(array, _INT, vector), emit


load: Any = intrinsic(_load)
"""`load(array, n)`: the array's nth vector, of 64 bytes or 32 floats by the array's type."""
store: Any = intrinsic(_store)


def _call(builder: Any, address: Any) -> Any:
    pointer = builder.inttoptr(address, ir.FunctionType(ir.DoubleType(), []).as_pointer())
    return builder.call(pointer, [])


_CLOCK = ctypes.CFUNCTYPE(ctypes.c_double)(time.perf_counter)
CLOCK_ADDRESS = ctypes.cast(_CLOCK, ctypes.c_void_p).value
read_clock = _unary(types.float64, _INT, _call)
"""`read_clock(CLOCK_ADDRESS)`. The address differs by process, so it is not compiled in."""
