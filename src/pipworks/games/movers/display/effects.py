"""What a move brings about, and how each kind of effect is shown."""

from functools import cache, lru_cache

from pipworks.core.contracts.display import Cue
from pipworks.core.contracts.narration import Effect
from pipworks.core.game import PASS, Move
from pipworks.core.language import tr
from pipworks.games.movers.display.explanations import why_no_play
from pipworks.games.movers.rules.hex_grid import gap_key
from pipworks.games.movers.rules.moves import parse_move
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.rolls import Roll
from pipworks.games.movers.rules.seats import (
    A_MARKER,
    BUILDERS,
    PIECES,
    SEAT_NAMES,
    SLOTS,
    Piece,
    broken_by,
    marker_between,
    marker_of,
)

_IS_HOME = tr("This brings the piece home.")

CUES = {
    "moved": Cue(sound="tap", motion="slide", preview="arrival"),
    "marked": Cue(sound="knock", motion="swell", preview="piece"),
    "broken": Cue(sound="crack", motion="vanish", burst=62, preview="cross"),
    "captured": Cue(sound="thud", motion="vanish", burst=62, summary="capture"),
    "home": Cue(sound="chime", motion="swell", glows=True, summary="always"),
    "passed": Cue(sound="sigh", is_notice=True),
}


def effects(position: MoversPosition, move: Move) -> list[Effect]:
    seat, (_, marked, broken, raided) = position.seat, position.outcome(move)
    if str(move) == PASS:
        assert position.roll
        return [_passing(seat, position.roll, why_no_play(position))]
    if broken:
        return [_breaking(seat, broken)]

    play = parse_move(str(move))
    own, path = SLOTS[seat][play.piece - 1], [hexagon for _, hexagon in play.links]
    found = [_moving(PIECES[own], position.place_of(own), *path)]
    if marked:
        found.append(_marking(seat, marked))
    for slot in position.captured(raided):
        found.append(
            _capture(PIECES[slot], position.places[slot], position.game.board.starts[slot])
        )
    if path[-1] == position.game.terrain.centre and seat not in BUILDERS:
        found.append(Effect("home", path[-1:], _IS_HOME, str(PIECES[own])))
    return found


@cache
def _passing(seat: str, roll: Roll, reason: str) -> Effect:
    return Effect(
        "passed",
        [],
        tr(
            "{player} cannot play {roll} and passes: {reason}.",
            player=SEAT_NAMES[seat],
            roll=roll.in_words(),
            reason=reason,
        ),
    )


@cache
def _breaking(seat: str, gap: str) -> Effect:
    marker = marker_between(broken_by(seat), *gap.split(":"))
    return Effect(
        "broken",
        gap.split(":"),
        tr("{player} breaks {marker}.", player=SEAT_NAMES[seat], marker=marker),
        gap_key(gap),
    )


@lru_cache(maxsize=4096)
def _moving(piece: Piece, origin: str, *path: str) -> Effect:
    player, (*passed, end) = SEAT_NAMES[piece.seat], path
    if passed:
        text = tr(
            "{player} moves piece {number} via {hexagons} to {hexagon}.",
            player=player,
            number=piece.number,
            hexagons=", ".join(passed),
            hexagon=end,
        )
    else:
        text = tr(
            "{player} moves piece {number} to {hexagon}.",
            player=player,
            number=piece.number,
            hexagon=end,
        )
    return Effect("moved", [origin, *path], text, str(piece))


@cache
def _marking(seat: str, gap: str) -> Effect:
    marker, (one, other) = A_MARKER[marker_of(seat)], gap.split(":")
    return Effect(
        "marked",
        [one, other],
        tr("It leaves {marker} between {one} and {other}.", marker=marker, one=one, other=other),
        gap_key(gap),
    )


@lru_cache(maxsize=4096)
def _capture(piece: Piece, hexagon: str, notch: str) -> Effect:
    return Effect(
        "captured",
        [hexagon, notch],
        tr("This captures {piece} on {hexagon}.", piece=piece.name, hexagon=hexagon),
        str(piece),
    )
