"""Each of the machine's operations alone, on awkward numbers.

As a program, it compiles them to WebAssembly, in the file that it is given.
"""

import random
import sys
from pathlib import Path

if __name__ == "__main__":
    from pipworks.site.kernels.compiler import Compiler
    from pipworks.site.kernels.engine_file import zipped
    from pipworks.site.kernels.runtime import MODULE

    compiler = Compiler()
    from tests.engine.operations import results

    results()
    Path(sys.argv[1]).write_bytes(zipped({MODULE: compiler.module()}))
    sys.exit()

from pipworks.core.compiled import machine
from pipworks.core.compiled.jit import allocate, entry, struct

_ON_BITS = ["count", "lowest", "highest", "without_lowest", "wrapping_add", "wrapping_multiply"]
_NUMBERS = [*_ON_BITS, "shift_down", "above", "below", "squared_dot_16", "squared_dot_64"]
_ROWS = ["where", "times", "within", "plus", "minus"]
_CASE = struct(
    bits="i8",
    number="i8",
    row=("i1", (2, 64)),
    narrow=("i2", (2, 16)),
    broad=("i2", (2, 64)),
    **dict.fromkeys(_NUMBERS, "i8"),
    **{f"{name}_row": ("i1", 64) for name in _ROWS},
)


@entry
def operate(cases) -> None:
    for case in cases:
        bits, number = case.bits, case.number
        row, other = machine.load(case.row, 0), machine.load(case.row, 1)
        case.count, case.without_lowest = machine.count(bits), machine.without_lowest(bits)
        case.lowest, case.highest = machine.lowest(bits), machine.highest(bits)
        case.wrapping_add = machine.wrapping_add(bits, bits)
        case.wrapping_multiply = machine.wrapping_multiply(bits, bits)
        case.shift_down = machine.shift_down(bits, number & 63)
        case.above, case.below = machine.above(row, number), machine.below(row, number)
        narrow, broad = machine.load(case.narrow, 0), machine.load(case.broad, 0)
        case.squared_dot_16 = machine.squared_dot(narrow, machine.load(case.narrow, 1))
        case.squared_dot_64 = machine.squared_dot(broad, machine.load(case.broad, 1))
        machine.store(case.where_row, 0, machine.where(bits, number))
        machine.store(case.times_row, 0, machine.times(row, number))
        machine.store(case.within_row, 0, machine.within(row, number & 127))
        machine.store(case.plus_row, 0, machine.plus(row, other))
        machine.store(case.minus_row, 0, machine.minus(row, other))


def results():
    """For each operation, what it gave in each case."""
    rng, edges = random.Random(1), [0, -1, -(2**63), 2**63 - 1, *(1 << at for at in range(63))]
    cases = allocate(_CASE, 2 * len(edges))
    sums = [
        -(2**15),
        2**15 - 1,
        *range(-1, 2100),
    ] * 5  # All those between the cuts, too.
    for index, case in enumerate(cases):
        case["bits"] = edges[index] if index < len(edges) else rng.randrange(-(2**63), 2**63)
        case["number"] = rng.choice([-128, -1, 0, 1, 127, rng.randrange(-128, 128)])
        for row in case["row"]:
            row[:] = [rng.choice([-128, -1, 0, 1, 127, rng.randrange(-128, 128)]) for _ in row]
        for values, weights in (case["narrow"], case["broad"]):
            values[:] = sums[index * len(values) :][: len(values)]
            weights[:] = [rng.randrange(-(2**15), 2**15) for _ in weights]
    operate(cases)
    found = {name: [int(case[name]) for case in cases] for name in _NUMBERS}
    return found | {name: [list(map(int, c[f"{name}_row"])) for c in cases] for name in _ROWS}
