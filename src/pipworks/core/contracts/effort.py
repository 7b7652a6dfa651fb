"""What one search may spend, and how it errs."""

from dataclasses import dataclass

UNLIMITED = 2**60


@dataclass(frozen=True)
class Effort:
    """How hard a search tries, and how well it sees."""

    work: int = UNLIMITED
    """How many positions it may judge."""
    depth: int = 60
    candidates: float = 1000.0
    """How many moves come to its mind at most. A fraction is the chance of one more."""
    temperature: float = 0.0
    """How freely they are drawn from the learned policy. At 0 they are its favourites."""
    greed: float = 0.0
    """How much it favours taking and attacking over all else, in log-odds."""
    carelessness: float = 0.0
    """The chance that it overlooks, on this turn, the opponent's threats from afar."""
    noise: float = 0.0
    """The standard deviation of its error in judging a move, in log-odds."""
    tolerance: float = 0.0
    """How much worse than the best, in the same units, a move that the seed prefers may be."""
    haste: float = 0.0
    """The chance that it looks no deeper than its own move, on this turn."""
    spares_own: bool = False
    """Whether it never gives up, for nothing, a piece of the kind that the game is lost by."""
    deadline: float = 0.0
    """When it must stop by `time.perf_counter`, or 0."""
