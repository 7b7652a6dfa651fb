"""What makes a puzzle in In-Hue-Ence, and its themes."""

from collections.abc import Sequence
from pathlib import Path

from pipworks.core.contracts.effort import Effort
from pipworks.core.contracts.puzzles import Prover, Puzzling, Screen, Theme
from pipworks.core.game import Move
from pipworks.core.language import tr, tr_as
from pipworks.games.hue.rules.dice import OPPONENT, VIOLET
from pipworks.games.hue.rules.grid import Square
from pipworks.games.hue.rules.movegen import victims
from pipworks.games.hue.rules.moves import Blast, Place, Promote, Step
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.teaching.coaching.threats import attacked

_THEMES = {
    "capture": Theme(
        tr_as("theme", "Capture"), tr("The first move takes a die by moving onto it.")
    ),
    "blast": Theme(tr_as("theme", "Blast"), tr("One of your moves sets off an orange die.")),
    "control": Theme(
        tr_as("theme", "Control"),
        tr("The first move gains control of a die that you did not move."),
    ),
    "violet": Theme(
        tr_as("theme", "Violet"),
        tr("The first move plays a violet, takes one, or gains control of one."),
    ),
    "threat": Theme(
        tr_as("theme", "Threat"), tr("The first move attacks an influence die that was safe.")
    ),
    "fork": Theme(
        tr_as("theme", "Fork"),
        tr("The first move attacks two of your opponent's dice that were safe."),
    ),
    "defence": Theme(
        tr_as("theme", "Defence"),
        tr("An influence die of yours is attacked, and the move ends that."),
    ),
    "sacrifice": Theme(
        tr_as("theme", "Sacrifice"), tr("The reply takes the die that you have just played.")
    ),
    "placement": Theme(
        tr_as("theme", "Placement"), tr("The first move places a die from the pool.")
    ),
    "quiet": Theme(tr_as("theme", "Quiet move"), tr("The first move removes no die.")),
}


def _attacked(position: HuePosition, seat: str) -> set[Square]:
    """The dice on the other side that a seat could remove, if it were to play."""
    return set(attacked(position, OPPONENT[seat]))


def _has_influence(position: HuePosition, squares: set[Square], seat: str) -> bool:
    return any(position.die(square).kind == seat for square in squares)


def _arrival(move: Move) -> Square | None:
    """Where the die that was played then stands."""
    if isinstance(move, Place | Step):
        return move.target
    return move.origin if isinstance(move, Promote) else None


def _themes_of(position: HuePosition, solution: Sequence[Move]) -> list[str]:
    first, after = solution[0], position.play(solution[0])
    seat, other, arrival = position.seat, after.seat, _arrival(first)
    taken = victims(position, first)
    gained = [
        square
        for square in after.dice()
        if square != arrival
        and not after.result
        and after.owners[square] == seat != position.owners[square]
    ]
    played = [after.die(arrival)] if arrival is not None else []
    involved = [*played, *map(position.die, taken), *map(after.die, gained)]
    threatened = _attacked(after, seat) - _attacked(position, seat)
    holds = {
        "capture": isinstance(first, Step) and first.captures,
        "blast": any(isinstance(move, Blast) for move in solution[::2]),
        "control": bool(gained),
        "violet": any(die.kind == VIOLET for die in involved),
        "threat": _has_influence(after, threatened, other),
        "fork": len(threatened) > 1,
        "defence": not after.result
        and _has_influence(position, _attacked(position, other), seat)
        and not _has_influence(after, _attacked(after, other), seat),
        "sacrifice": len(solution) > 1 and arrival in victims(after, solution[1]),
        "placement": isinstance(first, Place),
        "quiet": not taken and not isinstance(first, Blast),
    }
    return [theme for theme in _THEMES if holds[theme]]


def _idea(move: Move) -> object:
    """A step is the same with or without its promotion."""
    return (move.origin, move.target) if isinstance(move, Step) else move


def _prover() -> Prover:
    from pipworks.games.hue.engine.proof import HueProver  # This loads Numba.

    return HueProver()


PUZZLING = Puzzling[HuePosition](
    shipped=Path(__file__).with_name("puzzles.jsonl"),
    screens=(
        Screen(Effort(work=1000), 0.2),
        Screen(Effort(work=8000), 0.27),
        Screen(Effort(work=60_000), 0.32),
        Screen(Effort(work=800_000), 0.3),
    ),
    themes=_THEMES,
    themes_of=_themes_of,
    idea=_idea,
    prover=_prover,
)
