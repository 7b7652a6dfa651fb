"""What makes a puzzle in Movers & Builders, and its themes."""

from collections.abc import Sequence
from pathlib import Path

from pipworks.core.contracts.effort import Effort
from pipworks.core.contracts.puzzles import Puzzling, Screen, Theme
from pipworks.core.game import Move
from pipworks.core.language import tr, tr_as
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.seats import BUILDERS

_THEMES = {
    "hit": Theme(tr_as("theme", "Hit"), tr("The move sends a piece back to its notch.")),
    "home": Theme(tr_as("theme", "Home"), tr("The move brings a piece home.")),
    "bridge": Theme(tr_as("theme", "Bridge"), tr("The move leaves a bridge.")),
    "wall": Theme(tr_as("theme", "Wall"), tr("The move leaves a wall.")),
    "break": Theme(tr_as("theme", "Break"), tr("The move breaks a bridge or a wall.")),
    "restraint": Theme(
        tr_as("theme", "Restraint"), tr("You could hit a piece or bring one home, but should not.")
    ),
    "mover": Theme(tr_as("theme", "Mover"), tr("You play a Mover.")),
    "builder": Theme(tr_as("theme", "Builder"), tr("You play a Builder.")),
}


def _hits(position: MoversPosition, move: Move) -> bool:
    return bool(position.captured(position.outcome(move)[3]))


def _comes_home(position: MoversPosition, move: Move) -> bool:
    moved = position.outcome(move)[0]
    is_central = moved is not None and moved[1] == position.game.terrain.centre
    return is_central and position.seat not in BUILDERS


def _themes_of(position: MoversPosition, solution: Sequence[Move]) -> list[str]:
    move, is_builder = solution[0], position.seat in BUILDERS
    _, marked, broken, _ = position.outcome(move)
    scores = _hits if is_builder else _comes_home
    holds = {
        "hit": _hits(position, move),
        "home": _comes_home(position, move),
        "bridge": marked and not is_builder,
        "wall": marked and is_builder,
        "break": broken,
        "restraint": not scores(position, move)
        and any(scores(position, other) for other in position.moves()),
        "mover": not is_builder,
        "builder": is_builder,
    }
    return [theme for theme in _THEMES if holds[theme]]


PUZZLING = Puzzling[MoversPosition](
    shipped=Path(__file__).with_name("puzzles.jsonl"),
    screens=(
        Screen(Effort(depth=2), 0.08),
        Screen(Effort(depth=3), 0.1),
        Screen(Effort(depth=4), 0.1),
    ),
    themes=_THEMES,
    themes_of=_themes_of,
)
