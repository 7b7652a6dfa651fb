"""Setting up a position by hand."""

from collections import Counter
from collections.abc import Sequence

from pipworks.core.contracts.editing import CLEAR, SEAT, Editor, Tool
from pipworks.core.language import capitalised, tr
from pipworks.games.hue.display.layout import pool_key
from pipworks.games.hue.rules.dice import (
    COLOURS,
    DICE,
    KINDS,
    MAX_PIPS,
    NAMES,
    SEATS,
)
from pipworks.games.hue.rules.grid import SQUARES
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.rules.position_text import write_position

_REMOVE = "remove"


def _apply(position: HuePosition, tool: str, spots: Sequence[str]) -> str:
    dice, pool = position.dice(), dict(zip(COLOURS, position.pool, strict=True))
    before = Counter(die.kind for die in dice.values())
    seat, square = position.seat, SQUARES.get(spots[0]) if spots else None
    if tool == CLEAR:
        dice, pool, before = {}, dict.fromkeys(COLOURS, position.game.pool), Counter()
    elif tool.startswith(SEAT):
        seat = tool.removeprefix(SEAT)
    elif square is not None:
        old = dice.pop(square, None)
        if tool != _REMOVE:
            dice[square] = DICE[tool, old.pips % MAX_PIPS + 1 if old and old.kind == tool else 1]
    after = Counter(die.kind for die in dice.values())
    for colour in COLOURS:
        pool[colour] = max(0, pool[colour] + before[colour] - after[colour])
        if pool_key(colour) in spots:
            pool[colour] = (pool[colour] - 1) % (max(position.game.pool - after[colour], 0) + 1)
    return write_position(position.game.grid, dice, seat, tuple(pool.values()), 0)


def _label(kind: str) -> str:
    return tr("{team} influence", team=NAMES[kind]) if kind in SEATS else capitalised(NAMES[kind])


EDITOR = Editor(
    tr(
        "Pick a die, then squares. Pick a square again for one more pip. Pick a colour in the pool "
        "to take one away, as for a die that has been captured."
    ),
    [
        *(Tool(k, _label(k), f"die-{k}1") for k in KINDS),
        Tool(_REMOVE, tr("Remove")),
    ],
    _apply,
)
