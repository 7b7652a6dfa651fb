"""What a move brings about, and how each kind of effect is shown."""

from functools import cache, lru_cache

from pipworks.core.contracts.display import Cue
from pipworks.core.contracts.narration import Effect
from pipworks.core.game import Move
from pipworks.core.language import tr
from pipworks.core.text import listed
from pipworks.games.hue.display.layout import pool_key
from pipworks.games.hue.rules.cells import squares_where
from pipworks.games.hue.rules.control import NOBODY
from pipworks.games.hue.rules.dice import NAMES, Die
from pipworks.games.hue.rules.grid import SQUARE_NAMES, Square
from pipworks.games.hue.rules.movegen import victims
from pipworks.games.hue.rules.moves import Blast, Place, Promote, Step
from pipworks.games.hue.rules.position import HuePosition

_MOST_KEPT = 16_384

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
    after, seat = position.play(move), position.seat
    die = position.die(move.origin) if isinstance(move, Step | Promote | Blast) else None
    found = [_action(seat, move, die)]
    found += [_removal(seat, position.die(square), square) for square in victims(position, move)]
    if isinstance(move, Step) and move.promotes:
        found.append(_promotion(SQUARE_NAMES[move.target], after.die(move.target).pips))
    return found + ([] if after.result else _control_changes(position, move, after))


@lru_cache(maxsize=_MOST_KEPT)
def _action(seat: str, move: Move, die: Die | None) -> Effect:
    player = NAMES[seat]
    if isinstance(move, Place):
        pool, square = pool_key(move.colour), SQUARE_NAMES[move.target]
        text = tr(
            "{player} places {colour} on {square}.",
            player=player,
            colour=NAMES[move.colour],
            square=square,
        )
        return Effect("placed", [pool, square], text, pool)
    if not (die and isinstance(move, Step | Promote | Blast)):
        return Effect("passed", [], tr("{player} has no move and passes.", player=player))
    square = SQUARE_NAMES[move.origin]
    if isinstance(move, Blast):
        return Effect(
            "blasted",
            [square],
            tr("{player} blasts {die} on {square}.", player=player, die=die.the, square=square),
            square,
        )
    named = tr("its influence {pips}", pips=die.pips) if die.kind == seat else die.the
    if isinstance(move, Promote):
        text = tr(
            "{player} promotes {die} on {square} to {pips}.",
            player=player,
            die=named,
            square=square,
            pips=die.promoted.pips,
        )
        return Effect("promoted", [square], text, square)
    target = SQUARE_NAMES[move.target]
    text = tr(
        "{player} moves {die} from {square} to {target}.",
        player=player,
        die=named,
        square=square,
        target=target,
    )
    return Effect("moved", [square, target], text, square)


@cache
def _promotion(square: str, pips: int) -> Effect:
    return Effect("promoted", [square], tr("The die is promoted to {pips}.", pips=pips), square)


@cache
def _removal(seat: str, die: Die, at: Square) -> Effect:
    player, square = NAMES[seat], SQUARE_NAMES[at]
    if die.kind == seat:
        text = tr(
            "This removes {player}'s own influence {pips} on {square}.",
            player=player,
            pips=die.pips,
            square=square,
        )
    else:
        text = tr("This takes {die} on {square}.", die=die.the, square=square)
    return Effect("captured", [square], text, square)


def _control_changes(before: HuePosition, move: Move, after: HuePosition) -> list[Effect]:
    changes: dict[str, list[str]] = {}
    cells, earlier, owners = before.cells, before.owners, after.owners
    came_from = {move.target: move.origin} if isinstance(move, Step) else {}
    for square in squares_where(after.cells):
        was_on = came_from.get(square, square)
        if cells[was_on] and earlier[was_on] != owners[square]:
            changes.setdefault(owners[square], []).append(SQUARE_NAMES[square])
    return [_control(owner, *squares) for owner, squares in changes.items()]


@lru_cache(maxsize=_MOST_KEPT)
def _control(owner: str, *squares: str) -> Effect:
    if owner == NOBODY:
        return Effect(
            "control",
            [*squares],
            tr("Now nobody controls {squares}.", squares=listed(squares, "or")),
        )
    return Effect(
        "control",
        [*squares],
        tr("{player} gains control of {squares}.", player=NAMES[owner], squares=listed(squares)),
    )
