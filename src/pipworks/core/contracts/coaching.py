"""How a game explains a move: by facts that its rules confirm, and a line that shows them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Generic, NamedTuple, Self, TypeVar

from pipworks.core.contracts.effort import Effort
from pipworks.core.game import Move, Position
from pipworks.core.language import BLANK, capitalised, filled, joined

P = TypeVar("P", bound=Position)
Played = TypeVar("Played")

NO_SHORT_REASON = "position"


class Analyst(NamedTuple):
    """What a game may ask the engine."""

    choose: Callable[[Any], Move]
    """Its move in a position of a line."""
    turns_to_win: Callable[[Any, Any], int]
    """In how many turns a move wins by force, or else 0."""


class Phrase(NamedTuple):
    """Words, and the places on the board that they name."""

    text: str
    spots: tuple[str, ...] = ()


def phrase(template: str, **blanks: Phrase | str | int) -> Phrase:
    """A whole sentence gets its capital, also where it begins with a blank."""
    used = {name: blanks[name] for name in BLANK.findall(template)}
    named = {name: blank for name, blank in used.items() if isinstance(blank, Phrase)}
    text = filled(template, used | {name: blank.text for name, blank in named.items()})
    spots = dict.fromkeys(spot for blank in named.values() for spot in blank.spots)
    return Phrase(capitalised(text) if template.endswith(".") else text, tuple(spots))


def in_turn(*sentences: Phrase) -> Phrase:
    spots = dict.fromkeys(spot for each in sentences for spot in each.spots)
    return Phrase(joined(each.text for each in sentences), tuple(spots))


@dataclass(frozen=True)
class Reason:
    line: tuple[str, ...]
    """The steps expected after the move, each roll before its move."""
    topic: str = NO_SHORT_REASON
    """The key of its plan."""
    why: str = ""
    """A sentence or two, to the player who moves."""
    fault: str = ""
    """As `why`, without giving the better move away."""
    better_line: tuple[str, ...] = ()
    is_costly: bool = False
    """Whether the move gives up material or time, which matters even once a game is decided."""
    names_better: bool = False
    """Whether `why` has the better move's notation. It is told in words where it can be."""
    spots: tuple[str, ...] = ()
    """The places that `why` names, to light up on the board as it stood before the move."""
    fault_spots: tuple[str, ...] = ()
    standing: str = ""
    """The same for a fault that stands on a seat's next turn too."""

    @property
    def is_explained(self) -> bool:
        return self.topic != NO_SHORT_REASON


@dataclass(frozen=True)
class Trait(Generic[Played]):
    """What any legal move has or lacks. Each game adds what it needs to put one into words."""

    key: str
    """Of its sentences."""
    plan: str
    weight: float
    """In the game's own measure of a loss."""
    is_true_of: Callable[[Played], object]
    blanks: Mapping[str, Phrase | int] = field(default_factory=dict)
    _: KW_ONLY
    also: str = ""
    """The key of a second fault, without which a good move would share the first."""

    def narrowed(self, also: str, has_it: Callable[[Played], object], share: float = 1) -> Self:
        """With a second fault, and that share of its weight."""
        return replace(
            self,
            also=also,
            weight=share * self.weight,
            is_true_of=lambda played: has_it(played) and self.is_true_of(played),
        )


class Fault(NamedTuple):
    """A true fact about a move. It is a reason only if no good move shares it."""

    reason: Reason
    is_shared_by: Callable[[Any], object]
    """Whether the fact is true of another legal move."""


@dataclass(frozen=True)
class Plan:
    """An idea that wins games. The strategy guide has a figure under the same key."""

    name: str
    habit: str
    """Of a player who neglects it."""
    advice: str


@dataclass(frozen=True, kw_only=True)
class Coaching(Generic[P]):
    faults: Callable[[P, Any, Any, Analyst], Iterable[Fault]]
    """What may be wrong with a move, beside a better one, the most telling first."""
    ranking: tuple[Effort, int]
    """The search that finds the good moves, on which faults are tried, and how many it ranks."""
    in_favour: Callable[[P, Any, Analyst], Reason]
    """Its `why` is empty if the move has no merit to name."""
    line: Callable[[P, Any, Analyst], tuple[str, ...]]
    """What follows a move that no fault explains."""
    threats: Callable[[P], Sequence[str]]
    """Sentences on what the opponents threaten, the gravest first."""
    plans: Mapping[str, Plan]
    """By the topic of a reason."""
