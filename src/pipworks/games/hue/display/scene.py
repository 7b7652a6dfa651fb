"""A position as the page shows it. A server draws one for every move, so its parts are kept."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain

from pipworks.core.contracts.display import Arrangement, Choice, Scene, Spot, Sprite, Threat
from pipworks.core.game import Move
from pipworks.core.language import joined, tr, tr_as, tr_count
from pipworks.core.text import listed
from pipworks.games.hue.display.layout import CELL, TRAY, Layout, pool_key
from pipworks.games.hue.rules.cells import DIE_WITH_CODE, Cells, table
from pipworks.games.hue.rules.control import NOBODY, casters_over
from pipworks.games.hue.rules.dice import (
    BLUE,
    COLOURS,
    DICE,
    GREEN,
    INDIGO,
    MAX_PIPS,
    NAMES,
    OPPONENT,
    ORANGE,
    RED,
    SEATS,
    YELLOW,
    Die,
)
from pipworks.games.hue.rules.game import Hue
from pipworks.games.hue.rules.grid import SQUARE_NAMES, Grid, Square
from pipworks.games.hue.rules.movegen import die_moves, victims
from pipworks.games.hue.rules.moves import Blast, Place, Promote, Step
from pipworks.games.hue.rules.position import HuePosition

_OWNER_MARK_AT = 34
_MOST_KEPT = 16_384
_KIND = table(lambda die: ord(die.kind))
_ONLY_CASTERS = table(lambda die: die.code if die.casts_sphere else 0)
_SPOTS: dict[tuple[object, ...], Spot] = {}
_POWERS = {
    RED: tr("It attacks with one more."),
    ORANGE: tr("It may blast its neighbours."),
    YELLOW: tr("It also steps diagonally."),
    GREEN: tr("It defends with one more."),
    BLUE: tr("It slides like a rook."),
    INDIGO: tr("It slides like a bishop."),
}
_PROMPTS = {
    (False, False): tr("Pick one of your dice."),
    (False, True): tr("Pick one of your dice, or one from the pool."),
    (True, False): tr("Pick a die that you control."),
    (True, True): tr("Pick a die that you control, or one from the pool."),
}
"""By whether influence dice obey majorities, and whether the pool has dice."""
_STEP_LABELS = (
    (tr_as("verb", "Move"), tr("Move and promote")),
    (tr_as("verb", "Capture"), tr("Capture and promote")),
    (tr("Capture your own"), tr("Capture your own and promote")),
)
_OF_A_DIE = (Step, Promote, Blast)
_BLAST, _PLACE = tr_as("verb", "Blast"), tr_as("verb", "Place")
_Stack = tuple[Sprite | None, Sprite | None, Sprite | None]
"""What is drawn in one place, from the bottom up: a shade, a die and a mark."""


def standing(position: HuePosition, seat: str) -> str:
    left = position.cells.translate(_KIND).count(ord(seat))
    return _standing(left, position.game.lose_at)


@cache
def _standing(dice: int, lose_at: int) -> str:
    if lose_at:
        return tr_count("{count} life left", "{count} lives left", max(0, dice - lose_at))
    return tr_count("{count} die left", "{count} dice left", dice)


def arrangement(position: HuePosition, flipped: bool) -> Arrangement:
    game, cells, owners = position.game, position.cells, position.owners
    size, obeys = game.grid.size, game.influence_obeys
    squares, centres = _places(game.grid, flipped)
    stacks = [_stack(size, flipped, each, cells[each], owners[each], obeys) for each in squares]
    stacks += [_pool(size, flipped, *each) for each in zip(COLOURS, position.pool, strict=True)]
    return Arrangement([*filter(None, chain(*zip(*stacks, strict=True)))], centres)


@cache
def _places(grid: Grid, flipped: bool) -> tuple[list[Square], dict[str, tuple[float, float]]]:
    layout, squares = Layout(grid.size, flipped), [each for rank in grid.ranks for each in rank]
    squares = squares[::-1] if flipped else squares
    centres = {SQUARE_NAMES[square]: layout.centre_of(square) for square in squares}
    return squares, centres | {pool_key(colour): layout.slot_of(colour) for colour in COLOURS}


@lru_cache(maxsize=_MOST_KEPT)
def _stack(size: int, flipped: bool, square: Square, code: int, owner: str, obeys: bool) -> _Stack:
    name, (x, y) = SQUARE_NAMES[square], Layout(size, flipped).centre_of(square)
    die, shade, mark = DIE_WITH_CODE[code] if code else None, None, None
    if owner != NOBODY:
        shade = Sprite(f"held-{name}", f"held-{owner}", x, y, is_ground=True)
        if die and (obeys or die.kind in COLOURS):
            mark = Sprite(
                _owner_mark(name), f"owner-{owner}", x + _OWNER_MARK_AT, y + _OWNER_MARK_AT
            )
    return shade, Sprite(name, f"die-{die}", x + 1, y - 1) if die else None, mark


@cache
def _pool(size: int, flipped: bool, colour: str, left: int) -> _Stack:
    x, y = Layout(size, flipped).slot_of(colour)
    die = Sprite(pool_key(colour), f"die-{colour}1" if left else "pool-empty", x + 2, y - 12, 0.76)
    return None, die, Sprite(f"count-{colour}", f"count-{left}", x, y + 37)


def _owner_mark(square_name: str) -> str:
    return f"owner-{square_name}"


def scene(position: HuePosition) -> Scene:
    spots = _square_spots(position)
    spots += [_pool_spot(position.game, *each) for each in zip(COLOURS, position.pool, strict=True)]
    prompt = _PROMPTS[position.game.influence_obeys, any(position.pool)]
    moves = position.moves()
    # Promoting is nearly always the better of a step's two forms, so it is offered first.
    choices = [choice(position, move) for move in moves if type(move) is not Place]
    choices.sort(key=lambda each: not each.move.endswith("+"))
    choices += [_placing(move.colour, move.target) for move in moves if type(move) is Place]
    sprites = arrangement(position, flipped=False).sprites
    return Scene(sprites, spots, choices, prompt, list(_threats(position)))


@lru_cache(maxsize=1024)
def _pool_spot(game: Hue, colour: str, left: int) -> Spot:
    layout, key = Layout(game.grid.size, flipped=False), pool_key(colour)
    words = (
        tr("Pool: {colour}, {left} left", colour=NAMES[colour], left=left),
        _abilities(game, DICE[colour, 1]),
    )
    return Spot(key, *layout.slot_of(colour), layout.slot_width, TRAY, "square", *words, key)


def _square_spots(position: HuePosition) -> list[Spot]:
    """A square's follows from what stands there, who controls it, and the spheres over it."""
    game, grid, cells = str(position.game), position.game.grid, position.cells
    owners, spots = position.owners, []
    if len(_SPOTS) > _MOST_KEPT:
        _SPOTS.clear()
    for square, spheres in _covering(grid, cells.translate(_ONLY_CASTERS), position.sides).items():
        key = (game, square, cells[square], owners[square], spheres)
        spots.append(_SPOTS.get(key) or _SPOTS.setdefault(key, _square_spot(position, square)))
    return spots


@lru_cache(maxsize=1024)  # Most moves leave every sphere as it was.
def _covering(grid: Grid, casters: Cells, sides: str) -> dict[Square, tuple[Square | str, ...]]:
    """For each square in reading order, the dice whose spheres reach it, and then their sides."""
    over = {square: casters_over(grid, casters, square) for square in _places(grid, False)[0]}
    return {square: (*dice, *map(sides.__getitem__, dice)) for square, dice in over.items()}


def _square_spot(position: HuePosition, square: Square) -> Spot:
    name, grid, sides = SQUARE_NAMES[square], position.game.grid, position.sides
    die = position.die(square) if position.cells[square] else None
    obeys = position.obeys_majority(square)
    casters = casters_over(grid, position.cells, square) if obeys else []
    sphere = grid.sphere_squares(square, die.pips) if die and die.casts_sphere else []
    spheres = [
        _spheres(seat, *own)
        for seat in SEATS
        if (own := [each for each in casters if sides[each] == seat])
    ]
    return Spot(
        *(name, *_places(grid, False)[1][name], CELL, CELL, "square"),
        label=_label(name, die, position.explain(square) if obeys else ""),
        detail=_detail(_abilities(position.game, die) if die else "", *spheres),
        piece=name,
        covers=_names(sphere),
        covered_by=_names([each for each in casters if sides[each] != NOBODY]),
    )


def _names(squares: list[Square]) -> list[str]:
    return [SQUARE_NAMES[square] for square in squares]


@lru_cache(maxsize=_MOST_KEPT)
def _label(square: str, die: Die | None, control: str) -> str:
    standing = (
        tr("{square}, {die}", square=square, die=die.name)
        if die
        else tr("{square}, empty", square=square)
    )
    return joined([standing, control], ": ") if control else standing


@lru_cache(maxsize=_MOST_KEPT)
def _detail(abilities: str, *spheres: str) -> str:
    if not spheres:
        return abilities
    return joined([abilities, tr("Spheres: {sources}.", sources=joined(spheres, "; "))])


@lru_cache(maxsize=_MOST_KEPT)
def _spheres(seat: str, *casters: Square) -> str:
    return tr("{player} from {squares}", player=NAMES[seat], squares=listed(_names([*casters])))


@lru_cache(maxsize=1024)
def _abilities(game: Hue, die: Die) -> str:
    attack, defence = die.attack, die.defence
    if not die.casts_sphere:
        strength = tr("Attack {attack}, defence {defence}.", attack=attack, defence=defence)
        if game.promotes_first and die.pips < MAX_PIPS:
            strength = tr(
                "Attack {attack} ({promoted} if promoted), defence {defence}.",
                attack=attack,
                promoted=attack + 1,
                defence=defence,
            )
        return joined([strength, _POWERS[die.kind]])
    reach = tr_count(
        "Its sphere reaches {count} step.", "Its sphere reaches {count} steps.", die.pips
    )
    if game.options["distance"] == "king":
        reach = tr_count(
            "Its sphere reaches {count} step, diagonally too.",
            "Its sphere reaches {count} steps, diagonally too.",
            die.pips,
        )
    stays = die.kind in SEATS and not game.influence_moves
    return joined(
        [reach, tr("Defence {defence}.", defence=defence), stays and tr("It never moves.")]
    )


def _threats(position: HuePosition) -> Iterator[Threat]:
    """The influence dice that the other side could take, were it to move."""
    for seat in () if position.result else SEATS:
        attackers = {
            square: move.origin
            for move in die_moves(position, OPPONENT[seat])
            if (type(move) is Step and move.captures) or type(move) is Blast
            for square in victims(position, move)
            if position.die(square).kind == seat
        }
        for square, origin in attackers.items():
            yield _threat(seat, SQUARE_NAMES[square], position.describe(origin))


@lru_cache(maxsize=_MOST_KEPT)
def _threat(seat: str, square: str, die: str) -> Threat:
    return Threat(
        square,
        seat,
        tr(
            "{die} can take {player}'s influence die on {square}",
            die=die,
            player=NAMES[seat],
            square=square,
        ),
    )


def choice(position: HuePosition, move: Move) -> Choice:
    if isinstance(move, Place):
        return _placing(move.colour, move.target)
    if not isinstance(move, _OF_A_DIE):
        return Choice(str(move), [], tr_as("verb", "Pass"))
    own = isinstance(move, Step) and move.captures and position.sides[move.target] == position.seat
    return _moving(move, position.cells[move.origin], own, *victims(position, move))


@lru_cache(maxsize=_MOST_KEPT)
def _moving(move: Step | Promote | Blast, code: int, own: bool, *taken: Square) -> Choice:
    text, takes = str(move), _names([*taken])
    origin, die = SQUARE_NAMES[move.origin], DIE_WITH_CODE[code]
    if isinstance(move, Promote):
        label = tr("Promote to {pips}", pips=die.pips + 1)
        becomes = f"die-{die.promoted}"
        return Choice(text, [origin], label, piece=origin, becomes=becomes, removes=[origin])
    removes = [origin, *takes, *map(_owner_mark, [origin, *takes])]
    if isinstance(move, Blast):
        return Choice(text, [origin], _BLAST, takes=takes, removes=removes)
    return Choice(
        text,
        [origin, SQUARE_NAMES[move.target]],
        _STEP_LABELS[move.captures + own][move.promotes],
        takes=takes,
        piece=origin,
        becomes=f"die-{die.promoted}" if move.promotes else "",
        removes=removes,
        is_sacrifice=own,
    )


@cache
def _placing(colour: str, target: Square) -> Choice:
    pool = pool_key(colour)
    return Choice(str(Place(colour, target)), [pool, SQUARE_NAMES[target]], _PLACE, piece=pool)
