"""Machine operations that Numba lacks: bit counts, short vectors and a clock.

They are written in LLVM's portable terms, which it maps to whatever the processor has. For
WebAssembly it maps three of them poorly, so those have a second form, in vectors of 16 bytes.
"""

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


def _is_for_the_web(builder: Any) -> bool:
    return bool(builder.module.triple.startswith("wasm"))


def _instruction(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


def _pieces(builder: Any, row: Any) -> list[Any]:
    """A vector, cut into ones of 16 bytes."""
    lanes = 128 // row.type.element.width
    firsts = range(0, row.type.count, lanes)
    return [builder.shuffle_vector(row, row, _lanes(range(at, at + lanes))) for at in firsts]


def _bytes_of(builder: Any, bits: Any) -> Any:
    """A vector that starts with the number's eight bytes."""
    if not _is_for_the_web(builder):
        return builder.bitcast(bits, ir.VectorType(_I8, 8))
    pair = builder.insert_element(ir.VectorType(_I64, 2)(None), bits, _I32(0))
    return builder.bitcast(builder.insert_element(pair, bits, _I32(1)), ir.VectorType(_I8, 16))


def _bits_of(builder: Any, truths: Any) -> Any:
    """A bit for each of 64 lanes."""
    if not _is_for_the_web(builder):
        return builder.bitcast(truths, _I64)
    bits = _I64(0)
    for index, piece in enumerate(_pieces(builder, builder.sext(truths, BYTES.llvm()))):
        sixteen = builder.zext(_instruction(builder, "llvm.wasm.bitmask.v16i8", _I32, piece), _I64)
        bits = builder.or_(bits, builder.shl(sixteen, _I64(16 * index)))
    return bits


def _where(builder: Any, bits: Any, number: Any) -> Any:
    """Each lane tests its own bit. LLVM would often take a cast to 64 single bits lane by lane."""
    eight = _bytes_of(builder, bits)
    spread = builder.shuffle_vector(eight, eight, _lanes([lane // 8 for lane in range(64)]))
    own_bit = _lanes([1 << lane % 8 for lane in range(64)], _I8)
    chosen = builder.icmp_unsigned("==", builder.and_(spread, own_bit), own_bit)
    return builder.select(chosen, _splat(builder, number), BYTES.llvm()(None))


def _comparison(sign: str) -> Any:
    def emit(builder: Any, row: Any, number: Any) -> Any:
        return _bits_of(builder, builder.icmp_signed(sign, row, _splat(builder, number)))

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


def _all(number: int, kind: Any) -> Any:
    return _lanes([number] * kind.count, kind.element)


def _weighed_squares(builder: Any, cut: Any, weights: Any) -> Any:
    longs = ir.VectorType(_I32, cut.type.count)
    # Eight times the value, squared, leaves value² / ONE in the high half: one instruction.
    scaled = builder.zext(builder.shl(cut, _all(3, cut.type)), longs)
    squares = builder.lshr(builder.mul(scaled, scaled), _all(16, longs))
    return builder.mul(squares, builder.sext(weights, longs))


def _weighed_squares_for_the_web(builder: Any, cut: Any, weights: Any) -> Any:
    """WebAssembly's only high half is rounded. The low half's top bit says if it went up."""
    shorts, total = ir.VectorType(_I16, 8), ir.VectorType(_I32, 4)(None)
    for values, factors in zip(_pieces(builder, cut), _pieces(builder, weights), strict=True):
        fourfold, eightfold = (builder.shl(values, _all(places, shorts)) for places in (2, 3))
        rounded = _instruction(builder, "llvm.wasm.q15mulr.sat.signed", shorts, fourfold, eightfold)
        squares = builder.sub(
            rounded, builder.lshr(builder.mul(eightfold, eightfold), _all(15, shorts))
        )
        pairs = _instruction(builder, "llvm.wasm.dot", total.type, squares, factors)
        total = builder.add(total, pairs)
    return total


def _squared_dot(_: Any, sums: Any, weights: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, values: Any) -> Any:
        least, most = _all(0, sums.llvm()), _all(MOST_ACTIVE * ONE, sums.llvm())
        weigh = _weighed_squares_for_the_web if _is_for_the_web(builder) else _weighed_squares
        terms = weigh(builder, _bounded(builder, values[0], least, most), values[1])
        name = f"llvm.vector.reduce.add.v{terms.type.count}i32"
        return builder.sext(_instruction(builder, name, _I32, terms), _I64)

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


def _place_in(_: Any, grid: Any, place: Any) -> Any:
    def emit(context: Any, builder: Any, __: Any, values: Any) -> Any:
        first, *lengths = cgutils.unpack_tuple(builder, values[0])
        number = first.type(0)
        for length, at, kind in zip(
            lengths, cgutils.unpack_tuple(builder, values[1]), place, strict=True
        ):
            number = builder.add(
                builder.mul(number, length), context.cast(builder, at, kind, types.int64)
            )
        return builder.add(first, number)

    return types.int64(grid, place), emit


place_in: Any = intrinsic(_place_in)
"""`place_in((first, *shape), place)`: `first`, plus how many places of a grid come before this one.

It is unrolled here, since Numba makes a jump table of a loop over a tuple.
"""


def _call(builder: Any, address: Any) -> Any:
    pointer = builder.inttoptr(address, ir.FunctionType(ir.DoubleType(), []).as_pointer())
    return builder.call(pointer, [])


read_clock = _unary(types.float64, _INT, _call)
"""`read_clock(address)`, of a C function that tells the time."""
