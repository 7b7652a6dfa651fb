"""A position as the page shows it."""

from pipworks.core.game import Move
from pipworks.core.scene import Choice, Scene, Spot, Sprite
from pipworks.core.text import counted
from pipworks.games.hue.artwork import CELL, centre_of, pool_slot
from pipworks.games.hue.control import NOBODY
from pipworks.games.hue.dice import COLOURS, NAMES, SEATS
from pipworks.games.hue.grid import SQUARE_NAMES, Square
from pipworks.games.hue.legal import victims
from pipworks.games.hue.moves import Blast, Place, Promote, Step
from pipworks.games.hue.position import HuePosition

_OWNER_MARK_OFFSET = 34


def standing(position: HuePosition, seat: str) -> str:
    left = sum(die.kind == seat for die in position.dice().values())
    return counted(left, "influence die", "influence dice")


def scene(position: HuePosition) -> Scene:
    game = position.game
    sprites, spots = [], []
    for square in (square for rank in game.grid.ranks for square in rank):
        name, owner, (x, y) = SQUARE_NAMES[square], position.owners[square], centre_of(game, square)
        spots.append(Spot(name, x, y, CELL, CELL, "square", _square_label(position, square)))
        if owner != NOBODY:
            sprites.append(Sprite(f"held-{name}", f"held-{owner}", x, y))
        if position.cells[square]:
            sprites.append(Sprite(name, f"die-{position.die(square)}", x, y - 2))
            if owner != NOBODY and position.die(square).kind not in SEATS:
                corner = (x + _OWNER_MARK_OFFSET, y + _OWNER_MARK_OFFSET)
                sprites.append(Sprite(f"owner-{name}", f"owner-{owner}", *corner))
    for colour in COLOURS:
        left, (x, y, width) = position.in_pool(colour), pool_slot(game, colour)
        key, symbol = f"pool-{colour}", f"die-{colour}1" if left else "pool-empty"
        spots.append(Spot(key, x, y, width, 96, "square", f"Pool: {NAMES[colour]}, {left} left"))
        sprites.append(Sprite(key, symbol, x, y - 13, scale=0.8))
        sprites.append(Sprite(f"count-{colour}", f"count-{left}", x, y + 34))
    prompt = "Pick one of your dice" + (
        ", or a colour from the pool." if any(position.pool) else "."
    )
    return Scene(sprites, spots, [_choice(position, move) for move in position.moves()], prompt)


def _square_label(position: HuePosition, square: Square) -> str:
    name = SQUARE_NAMES[square]
    if not position.cells[square]:
        return f"{name}, empty: {position.explain(square)}"
    die = position.die(square)
    return f"{name}, {die.name}" + ("" if die.kind in SEATS else f": {position.explain(square)}")


def _choice(position: HuePosition, move: Move) -> Choice:
    match move:
        case Place(colour, target):
            return Choice(str(move), [f"pool-{colour}", SQUARE_NAMES[target]], "Place")
        case Step(origin, target, captures, promotes):
            own = captures and position.owners[target] == position.seat
            verb = "Capture your own" if own else "Capture" if captures else "Move"
            steps = [SQUARE_NAMES[origin], SQUARE_NAMES[target]]
            return Choice(str(move), steps, f"{verb} and promote" if promotes else verb)
        case Promote(origin):
            label = f"Promote to {position.die(origin).pips + 1}"
            return Choice(str(move), [SQUARE_NAMES[origin]], label)
        case Blast(origin):
            hits = counted(len(victims(position, move)), "die", "dice")
            return Choice(str(move), [SQUARE_NAMES[origin]], f"Blast, hitting {hits}")
    return Choice(str(move), [], "Pass")
