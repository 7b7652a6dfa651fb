"""A position as the page shows it."""

from collections.abc import Iterator
from functools import cache

from pipworks.core.contracts.display import Arrangement, Choice, Scene, Spot, Sprite, Threat
from pipworks.core.game import Move
from pipworks.core.text import counted, listed, sentence
from pipworks.games.hue.display.layout import CELL, TRAY, Layout, pool_key
from pipworks.games.hue.rules.control import NOBODY, casters_over
from pipworks.games.hue.rules.dice import (
    COLOURS,
    DICE,
    MAX_PIPS,
    NAMES,
    OPPONENT,
    POWERS,
    SEATS,
    Die,
)
from pipworks.games.hue.rules.game import Hue
from pipworks.games.hue.rules.grid import SQUARE_NAMES, Square
from pipworks.games.hue.rules.movegen import die_moves, victims
from pipworks.games.hue.rules.moves import Blast, Place, Promote, Step
from pipworks.games.hue.rules.position import HuePosition

_OWNER_MARK_AT = 34


def standing(position: HuePosition, seat: str) -> str:
    left = sum(die.kind == seat for die in position.dice().values())
    if limit := position.game.lose_at:
        return counted(max(0, left - limit), "life", "lives") + " left"
    return counted(left, "die", "dice") + " left"


def arrangement(position: HuePosition, flipped: bool) -> Arrangement:
    layout = Layout(position.game.grid.size, flipped)
    squares = [square for rank in position.game.grid.ranks for square in rank]
    shades, dice, marks, centres = [], [], [], {}
    for square in reversed(squares) if flipped else squares:
        name, owner = SQUARE_NAMES[square], position.owners[square]
        x, y = centres[name] = layout.centre_of(square)
        if owner != NOBODY:
            shades.append(Sprite(f"held-{name}", f"held-{owner}", x, y, is_ground=True))
        if position.cells[square]:
            dice.append(Sprite(name, f"die-{position.die(square)}", x + 1, y - 1))
            if owner != NOBODY and position.obeys_majority(square):
                corner = (x + _OWNER_MARK_AT, y + _OWNER_MARK_AT)
                marks.append(Sprite(_owner_mark(name), f"owner-{owner}", *corner))
    for colour in COLOURS:
        left, key = position.in_pool(colour), pool_key(colour)
        x, y = centres[key] = layout.slot_of(colour)
        dice.append(Sprite(key, f"die-{colour}1" if left else "pool-empty", x + 2, y - 12, 0.76))
        marks.append(Sprite(f"count-{colour}", f"count-{left}", x, y + 37))
    return Arrangement(shades + dice + marks, centres)


def _owner_mark(square_name: str) -> str:
    return f"owner-{square_name}"


def scene(position: HuePosition) -> Scene:
    grid, arranged = position.game.grid, arrangement(position, flipped=False)
    spots = [
        _square_spot(position, square, *arranged.centres[SQUARE_NAMES[square]])
        for rank in grid.ranks
        for square in rank
    ]
    width = Layout(grid.size, flipped=False).slot_width
    for colour in COLOURS:
        left, key = position.in_pool(colour), pool_key(colour)
        words = (f"Pool: {NAMES[colour]}, {left} left", _abilities(position.game, DICE[colour, 1]))
        spots.append(Spot(key, *arranged.centres[key], width, TRAY, "square", *words, key))
    by_majority = position.game.options["influence_control"] == "majority"
    prompt = "Pick a die that you control" if by_majority else "Pick one of your dice"
    prompt += ", or one from the pool." if any(position.pool) else "."
    # Promoting is nearly always the better of a step's two forms, so it is offered first.
    choices = [choice(position, move) for move in position.moves()]
    choices.sort(key=lambda each: not each.move.endswith("+"))
    return Scene(arranged.sprites, spots, choices, prompt, list(_threats(position)))


def _square_spot(position: HuePosition, square: Square, x: float, y: float) -> Spot:
    name, grid = SQUARE_NAMES[square], position.game.grid
    die = position.die(square) if position.cells[square] else None
    obeys = position.obeys_majority(square)
    casters = casters_over(grid, position.cells, square) if obeys else []
    control = f": {position.explain(square)}" if obeys else ""
    sphere = grid.sphere_squares(square, die.pips) if die and die.casts_sphere else []
    abilities = _abilities(position.game, die) if die else ""
    return Spot(
        *(name, x, y, CELL, CELL, "square"),
        label=f"{name}, {die.name if die else 'empty'}{control}",
        detail=f"{abilities} {_spheres(position, casters)}".strip(),
        piece=name,
        covers=_names(sphere),
        covered_by=_names([each for each in casters if position.sides[each] != NOBODY]),
    )


def _names(squares: list[Square]) -> list[str]:
    return [SQUARE_NAMES[square] for square in squares]


def _abilities(game: Hue, die: Die) -> str:
    if die.casts_sphere:
        reach = counted(die.pips, "step") + ", diagonally too" * (
            game.options["distance"] == "king"
        )
        stays = " It never moves." * (die.kind in SEATS and not game.influence_moves)
        return f"Its sphere reaches {reach}. Defence {die.defence}.{stays}"
    may_gain = game.promotes_first and die.pips < MAX_PIPS
    promoted = f" ({die.attack + 1} if promoted)" * may_gain
    return f"Attack {die.attack}{promoted}, defence {die.defence}; {POWERS[die.kind]}."


def _spheres(position: HuePosition, casters: list[Square]) -> str:
    by_seat = {seat: [each for each in casters if position.sides[each] == seat] for seat in SEATS}
    clauses = [f"{NAMES[seat]} from {listed(_names(own))}" for seat, own in by_seat.items() if own]
    return sentence("spheres: " + "; ".join(clauses)) if clauses else ""


def _threats(position: HuePosition) -> Iterator[Threat]:
    """The influence dice that the other side could take, were it to move."""
    for seat in () if position.result else SEATS:
        attackers = {
            square: move.origin
            for move in die_moves(position, OPPONENT[seat])
            if isinstance(move, Step | Blast)
            for square in victims(position, move)
            if position.die(square).kind == seat
        }
        for square, origin in attackers.items():
            name, attacker = SQUARE_NAMES[square], position.describe(origin)
            yield Threat(name, seat, f"{attacker} can take {NAMES[seat]}'s influence die on {name}")


def choice(position: HuePosition, move: Move) -> Choice:
    if isinstance(move, Place):
        return _placing(move)
    if not isinstance(move, Step | Promote | Blast):
        return Choice(str(move), [], "Pass")
    text, takes = str(move), _names(victims(position, move))
    origin, die = SQUARE_NAMES[move.origin], position.die(move.origin)
    if isinstance(move, Promote):
        label = f"Promote to {die.pips + 1}"
        becomes = f"die-{die.promoted}"
        return Choice(text, [origin], label, piece=origin, becomes=becomes, removes=[origin])
    removes = [origin, *takes, *map(_owner_mark, [origin, *takes])]
    if isinstance(move, Blast):
        return Choice(text, [origin], "Blast", takes=takes, removes=removes)
    own = move.captures and position.sides[move.target] == position.seat
    verb = "Capture your own" if own else "Capture" if move.captures else "Move"
    return Choice(
        text,
        [origin, SQUARE_NAMES[move.target]],
        f"{verb} and promote" if move.promotes else verb,
        takes=takes,
        piece=origin,
        becomes=f"die-{die.promoted}" if move.promotes else "",
        removes=removes,
        is_sacrifice=own,
    )


@cache  # Most of a position's moves are these, and they are the same in every position.
def _placing(move: Place) -> Choice:
    pool = pool_key(move.colour)
    return Choice(str(move), [pool, SQUARE_NAMES[move.target]], "Place", piece=pool)
