"""What a move brings about, and how each kind of effect is shown."""

from pipworks.core.contracts.display import Cue
from pipworks.core.contracts.narration import Effect
from pipworks.core.game import PASS, Move
from pipworks.core.text import listed
from pipworks.games.movers.display.explanations import why_no_play
from pipworks.games.movers.rules.hex_grid import gap_key
from pipworks.games.movers.rules.moves import parse_move
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.seats import (
    BUILDERS,
    PIECES,
    SEAT_NAMES,
    SLOTS,
    broken_by,
    marker_of,
)

CUES = {
    "moved": Cue(sound="tap", motion="slide", preview="arrival"),
    "marked": Cue(sound="knock", motion="swell", preview="piece"),
    "broken": Cue(sound="crack", motion="vanish", burst=62, preview="cross"),
    "captured": Cue(sound="thud", motion="vanish", burst=62, summary="capture"),
    "home": Cue(sound="chime", motion="swell", glows=True, summary="always"),
    "passed": Cue(sound="sigh", is_notice=True),
}


def effects(position: MoversPosition, move: Move) -> list[Effect]:
    _, marked, broken, raided = position.outcome(move)
    if str(move) == PASS:
        roll = position.roll.in_words() if position.roll else ""
        return [Effect("passed", [], f"cannot play {roll} and passes: {why_no_play(position)}")]
    if broken:
        text = f"breaks the {broken_by(position.seat)} between {listed(broken.split(':'))}"
        return [Effect("broken", broken.split(":"), text, gap_key(broken))]

    play = parse_move(str(move))
    own = SLOTS[position.seat][play.piece - 1]
    *passed, end = (hexagon for _, hexagon in play.links)
    route = f" via {', '.join(passed)}" if passed else ""
    text = f"moves piece {play.piece}{route} to {end}"
    found = [Effect("moved", [position.place_of(own), *passed, end], text, str(PIECES[own]))]
    if marked:
        text = f"leaves a {marker_of(position.seat)} between {listed(marked.split(':'))}"
        found.append(Effect("marked", marked.split(":"), text, gap_key(marked)))
    for slot in position.captured(raided):
        piece, place = PIECES[slot], position.places[slot]
        text = f"captures {SEAT_NAMES[piece.seat]} {piece.number} on {place}"
        found.append(
            Effect("captured", [place, position.game.board.starts[slot]], text, str(piece))
        )
    if end == position.game.terrain.centre and position.seat not in BUILDERS:
        found.append(Effect("home", [end], "brings it home", str(PIECES[own])))
    return found
