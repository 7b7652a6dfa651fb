"""What a move brings about, for words and for highlights."""

from pipworks.core.game import PASS, Move
from pipworks.core.scene import Effect
from pipworks.core.text import listed
from pipworks.games.movers.honeycomb import gap_key
from pipworks.games.movers.moves import parse_move
from pipworks.games.movers.position import MoversPosition
from pipworks.games.movers.seats import PIECES, SEAT_NAMES, SLOTS, broken_by, marker_of


def effects(position: MoversPosition, move: Move) -> list[Effect]:
    _, marked, broken, raided = position.outcome(move)
    if str(move) == PASS:
        roll = position.roll.in_words() if position.roll else ""
        return [Effect("passed", [], f"has no way to play {roll} and passes")]
    if broken:
        text = f"breaks the {broken_by(position.seat)} between {listed(broken.split(':'))}"
        return [Effect("broken", [gap_key(broken)], text)]

    play = parse_move(str(move))
    origin = position.place_of(SLOTS[position.seat][play.piece - 1])
    *passed, end = (hexagon for _, hexagon in play.links)
    route = f" via {', '.join(passed)}" if passed else ""
    found = [Effect("moved", [origin, *passed, end], f"moves piece {play.piece}{route} to {end}")]
    if marked:
        text = f"leaves a {marker_of(position.seat)} between {listed(marked.split(':'))}"
        found.append(Effect("marked", [gap_key(marked)], text))
    for slot in position.captured(raided):
        piece, place = PIECES[slot], position.places[slot]
        text = f"captures {SEAT_NAMES[piece.seat]} {piece.number} on {place}"
        found.append(Effect("captured", [place, position.game.board.starts[slot]], text))
    if end == position.game.terrain.centre:
        found.append(Effect("home", [end], "is home"))
    return found
