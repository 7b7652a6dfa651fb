"""A batch of random games as kernels are given it, and the four ways that a game can stand."""

from pipworks.core import limits
from pipworks.core.compiled.jit import Array, allocate, signed, struct
from pipworks.core.engine import Tally

GOING, LIGHT_WON, DARK_WON, DRAWN = range(4)

_BATCH = struct(
    seed="i8", first="i8", last="i8", most_turns="i8", random="i8", turns="i8", endings=("i8", 4)
)


def new_batch(first: int, last: int, seed: int) -> Array:
    batch = allocate(_BATCH, 1)
    batch["seed"], batch["first"], batch["last"] = signed(seed), first, last
    batch["most_turns"] = limits.MOVES
    return batch


def tally_of(batch: Array) -> Tally:
    endings = batch["endings"][0].tolist()
    return Tally(int(batch["turns"][0]), *(endings[e] for e in (LIGHT_WON, DARK_WON, DRAWN, GOING)))
