"""What a move brings about, and how each kind of effect is shown."""

from pipworks.core.contracts.display import Cue
from pipworks.core.contracts.narration import Effect
from pipworks.core.game import Move
from pipworks.core.text import listed
from pipworks.games.hue.display.layout import pool_key
from pipworks.games.hue.rules.control import NOBODY
from pipworks.games.hue.rules.dice import NAMES
from pipworks.games.hue.rules.grid import SQUARE_NAMES, Square
from pipworks.games.hue.rules.movegen import victims
from pipworks.games.hue.rules.moves import Blast, Place, Promote, Step
from pipworks.games.hue.rules.position import HuePosition

CUES = {
    "placed": Cue(sound="drop", motion="deal", preview="arrival"),
    "moved": Cue(sound="tap", motion="slide", preview="arrival"),
    "promoted": Cue(sound="rise", motion="swell", preview="arrival"),
    "captured": Cue(sound="thud", motion="vanish", burst=62, summary="capture"),
    "blasted": Cue(sound="boom", motion="vanish", burst=150, preview="cross"),
    "control": Cue(glows=True, preview="places", summary="always", is_side_effect=True),
    "passed": Cue(sound="sigh", is_notice=True),
}


def effects(position: HuePosition, move: Move) -> list[Effect]:
    after = position.play(move)
    found = [_action(position, move)]
    for square in victims(position, move):
        name = SQUARE_NAMES[square]
        found.append(Effect("captured", [name], _removal(position, square), name))
    if isinstance(move, Step) and move.promotes:
        text = f"promotes it to {after.die(move.target).pips}"
        found.append(
            Effect("promoted", [SQUARE_NAMES[move.target]], text, SQUARE_NAMES[move.target])
        )
    return found + ([] if after.result else _control_changes(position, move, after))


def _action(position: HuePosition, move: Move) -> Effect:
    match move:
        case Place(colour, target):
            pool, name = pool_key(colour), SQUARE_NAMES[target]
            return Effect("placed", [pool, name], f"places {NAMES[colour]} on {name}", pool)
        case Step(origin, target):
            start, end = SQUARE_NAMES[origin], SQUARE_NAMES[target]
            text = f"moves {_own(position, origin)} from {start} to {end}"
            return Effect("moved", [start, end], text, start)
        case Promote(origin):
            name, pips = SQUARE_NAMES[origin], position.die(origin).pips + 1
            text = f"promotes {_own(position, origin)} on {name} to {pips}"
            return Effect("promoted", [name], text, name)
        case Blast(origin):
            name = SQUARE_NAMES[origin]
            return Effect("blasted", [name], f"blasts {position.describe(origin)}", name)
    return Effect("passed", [], "has no move and passes")


def _removal(position: HuePosition, square: Square) -> str:
    die = position.die(square)
    if die.kind == position.seat:
        return f"removes its own influence {die.pips} on {SQUARE_NAMES[square]}"
    return f"takes {position.describe(square)}"


def _own(position: HuePosition, square: Square) -> str:
    die = position.die(square)
    return f"its influence {die.pips}" if die.kind == position.seat else f"the {die.name}"


def _control_changes(before: HuePosition, move: Move, after: HuePosition) -> list[Effect]:
    changes: dict[str, list[str]] = {}
    for square in after.dice():
        was_on = move.origin if isinstance(move, Step) and square == move.target else square
        if before.cells[was_on] and before.owners[was_on] != after.owners[square]:
            changes.setdefault(after.owners[square], []).append(SQUARE_NAMES[square])
    wording = {before.seat: "gains control of {}", NOBODY: "leaves {} to nobody"}
    lost = f"gives {NAMES[after.seat]} control of {{}}"
    return [
        Effect("control", squares, wording.get(owner, lost).format(listed(squares)))
        for owner, squares in changes.items()
    ]
