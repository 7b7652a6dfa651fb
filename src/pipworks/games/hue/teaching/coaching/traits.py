"""General things that a move does or does not do."""

from functools import cache, lru_cache

from pipworks.games.hue.rules.dice import SEATS, VIOLET
from pipworks.games.hue.rules.grid import SQUARE_NAMES, Grid, Square
from pipworks.games.hue.rules.moves import Place, Step
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.teaching.coaching.lines import Turn, standing_of, worth
from pipworks.games.hue.teaching.coaching.threats import attacked, targets


@cache
def remoteness(grid: Grid, square: Square) -> int:
    return sum(grid.distance(square, other) for other in grid.squares)


@lru_cache(maxsize=128)
def _casters(position: HuePosition) -> list[tuple[Square, int, str]]:
    dice = position.dice().items()
    return [(square, die.pips, position.sides[square]) for square, die in dice if die.casts_sphere]


def spheres_over(position: HuePosition, square: Square) -> list[str]:
    """For each, whom it counts for."""
    distance = position.game.grid.distance
    return [side for at, pips, side in _casters(position) if 0 < distance(at, square) <= pips]


def lead_over(position: HuePosition, square: Square, seat: str) -> int:
    """A seat's spheres over a square, less the opponent's."""
    return sum(standing_of(side, seat) for side in spheres_over(position, square))


def reaches(position: HuePosition, origin: Square, target: Square) -> bool:
    """Whether a die has a clear way to a square, whatever its pips and whoever controls it."""
    for line in position.game.grid.lines[position.die(origin).kind][origin]:
        if target in line:
            return not any(position.cells[square] for square in line[: line.index(target)])
    return False


def covers(turn: Turn, square: Square) -> bool:
    """Whether it improves the count of spheres over a die."""
    now = turn.carried(square)
    lead = lead_over(turn.before, square, turn.seat)
    return now is not None and lead_over(turn.after, now, turn.seat) > lead


def takes(turn: Turn, square: Square) -> bool:
    return square in turn.taken


def gains(turn: Turn, square: Square) -> bool:
    return turn.holder(square) == turn.seat


def freezes(turn: Turn, square: Square) -> bool:
    return turn.holder(square) != turn.rival


def attacks(turn: Turn, square: Square) -> bool:
    return takes(turn, square) or square in targets(turn.after, turn.seat)


def plants_violet(turn: Turn) -> bool:
    return isinstance(turn.move, Place) and turn.move.colour == VIOLET


def plants_in_reach(turn: Turn) -> bool:
    is_violet = plants_violet(turn) and turn.acts_on is not None
    return is_violet and turn.rival in spheres_over(turn.after, turn.acts_on or 0)


def acts_with_fighter(turn: Turn) -> bool:
    return turn.acts_on is not None and not turn.after.die(turn.acts_on).casts_sphere


def grows_spheres(turn: Turn) -> bool:
    return plants_violet(turn) or (turn.promotes and not acts_with_fighter(turn))


def spends_on_fighter(turn: Turn) -> bool:
    return acts_with_fighter(turn) and not turn.taken


def trains_fighter(turn: Turn) -> bool:
    return spends_on_fighter(turn) and not isinstance(turn.move, Place)


def threatens(turn: Turn) -> bool:
    """Whether it attacks a die of the opponent's that was safe."""
    return not {*attacked(turn.after, turn.rival)} <= {*attacked(turn.before, turn.rival)}


def places_fighter(turn: Turn) -> bool:
    return isinstance(turn.move, Place) and turn.move.colour != VIOLET


def keeps_hold(turn: Turn) -> bool:
    """Whether the player then controls the die that acts."""
    return turn.acts_on is not None and turn.after.owners[turn.acts_on] == turn.seat


def changes_sides(turn: Turn) -> bool:
    """Whether a die moves to where the opponent controls it."""
    return isinstance(turn.move, Step) and turn.after.owners[turn.move.target] == turn.rival


def spreads(turn: Turn) -> bool:
    """Whether the count of spheres turns the player's way on more squares than it turns against."""

    def held(position: HuePosition) -> int:
        leads = (lead_over(position, square, turn.seat) for square in position.game.grid.squares)
        return sum((lead > 0) - (lead < 0) for lead in leads)

    return held(turn.after) > held(turn.before)


def steps_back(turn: Turn) -> bool:
    """Whether an influence die steps towards its own home row."""
    if not isinstance(move := turn.move, Step) or not moves_influence(turn):
        return False
    was, now = (SQUARE_NAMES[square][1] for square in (move.origin, move.target))
    return now < was if turn.seat == "L" else now > was


def is_at_the_edge(turn: Turn) -> bool:
    """Whether the die that acts then stands there."""
    return turn.acts_on is not None and len(turn.before.game.grid.neighbours[turn.acts_on]) < 4


def spoils_corner(turn: Turn) -> bool:
    """Whether it fills a square on the rim where the opponent could safely plant a violet."""
    before, target = turn.before, turn.acts_on
    if target is None or not places_fighter(turn) or not before.in_pool(VIOLET):
        return False
    return is_at_the_edge(turn) and {*spheres_over(before, target)} == {turn.rival}


def moves_influence(turn: Turn) -> bool:
    return isinstance(turn.move, Step) and turn.before.die(turn.move.origin).kind in SEATS


def progress(turn: Turn) -> int:
    """Above 0 if an influence die steps towards the middle, and below 0 if away from it."""
    move, grid = turn.move, turn.before.game.grid
    if not isinstance(move, Step) or turn.before.die(move.origin).kind not in SEATS:
        return 0
    return remoteness(grid, move.origin) - remoteness(grid, move.target)


def barred(turn: Turn, seat: str) -> list[Square]:
    """A seat's influence dice that could have stepped towards the middle where a die now stands."""
    before, target, grid = turn.before, turn.acts_on, turn.before.game.grid
    if target is None or before.cells[target] or not before.game.influence_moves:
        return []
    return [
        square
        for square in grid.neighbours[target]
        if turn.after.cells[square]
        and turn.after.die(square).kind == seat
        and remoteness(grid, target) < remoteness(grid, square)
    ]


def exposes(turn: Turn, square: Square | None) -> bool:
    """Whether the opponent can remove the die that is then on a square."""
    return square in targets(turn.after, turn.rival)


def gives_away(turn: Turn, square: Square | None) -> bool:
    """As `exposes`, with no die of half its worth taken in return, before or after."""
    if square is None or not exposes(turn, square):
        return False
    price, before = worth(turn.after.die(square)) / 2, turn.before
    if any(before.sides[s] != turn.seat and worth(before.die(s)) >= price for s in turn.taken):
        return False
    replies = (Turn(turn.after, move) for move in targets(turn.after, turn.rival)[square])
    return any(reply.acts_on not in targets(reply.after, turn.seat) for reply in replies)
