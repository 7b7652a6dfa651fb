"""Batches of games as kernels are given them."""

from pipworks.core import limits
from pipworks.core.compiled.jit import Array, allocate, signed, struct
from pipworks.core.contracts.engine import Tally
from pipworks.core.contracts.lab import DARK_WON, DRAWN, GOING, LIGHT_WON

_BATCH = struct(
    seed="i8", first="i8", last="i8", most_turns="i8", random="i8", turns="i8", endings=("i8", 4)
)

RESUME = -1
"""In place of an action: take up a state that `Simulator.state_of` made, rolling if need be."""
SLOT = struct(
    action="i8",  # or RESUME
    random="i8",  # for its dice
    turns="i8",
    ending="i8",  # of the game in which the action was played
    is_cut_off="?",  # by the cap on turns. Then, as after an ending, a new game has begun
    seat="i8",
)
"""One game of a batch that is stepped from outside."""


def new_batch(first: int, last: int, seed: int, most_turns: int = limits.MOVES) -> Array:
    batch = allocate(_BATCH, 1)
    batch["seed"], batch["first"], batch["last"] = signed(seed), first, last
    batch["most_turns"] = most_turns
    return batch


def tally_of(batch: Array) -> Tally:
    endings = batch["endings"][0].tolist()
    return Tally(int(batch["turns"][0]), *(endings[e] for e in (LIGHT_WON, DARK_WON, DRAWN, GOING)))
