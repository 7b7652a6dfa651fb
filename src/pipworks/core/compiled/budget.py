"""What a search may spend, and how well it sees: an `Effort` as a record for kernels."""

import ctypes
import time

from pipworks.core.compiled.jit import Struct, inlined, signed, struct
from pipworks.core.compiled.machine import read_clock
from pipworks.core.compiled.rng import uniform
from pipworks.core.contracts.effort import Effort

BUDGET = struct(
    seed="i8",
    random="i8",
    spent="i8",
    work="i8",
    depth="i8",
    next_look="i8",
    clock="i8",
    deadline="f8",
    candidates="f8",
    temperature="f8",
    greed="f8",
    haste="f8",
    carelessness="f8",
    noise="f8",
    tolerance="f8",
    spares_own="?",
    stopped="?",
)
_BETWEEN_LOOKS = 256  # Positions judged between looks at the clock: about a tenth of a millisecond.
_CLOCK = ctypes.CFUNCTYPE(ctypes.c_double)(time.perf_counter)
_CLOCK_ADDRESS = ctypes.cast(_CLOCK, ctypes.c_void_p).value  # It differs by process.


def set_budget(budget: Struct, effort: Effort, seed: int) -> None:
    budget["seed"], budget["random"], budget["clock"] = signed(seed), signed(seed), _CLOCK_ADDRESS
    for name, value in vars(effort).items():
        budget[name] = value


@inlined
def begin(budget: Struct) -> None:
    budget.spent, budget.next_look, budget.stopped = 0, _BETWEEN_LOOKS, False


@inlined
def deepest(budget: Struct) -> int:
    """How deep this search may go."""
    return 1 if budget.haste and uniform(budget) < budget.haste else int(budget.depth)


@inlined
def exhausted(budget: Struct) -> bool:
    """Whether the search must stop. Once true, it stays so."""
    budget.stopped |= budget.spent >= budget.work
    if budget.deadline and budget.spent >= budget.next_look:
        budget.next_look = budget.spent + _BETWEEN_LOOKS
        budget.stopped |= read_clock(budget.clock) >= budget.deadline
    return bool(budget.stopped)
