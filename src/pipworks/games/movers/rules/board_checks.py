"""Whether every piece can enter a board, and every Mover's get home."""

from collections.abc import Iterator
from functools import lru_cache

from pipworks.core.language import tr, tr_count
from pipworks.core.text import listed
from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.moves import NOTHING
from pipworks.games.movers.rules.paths import builder_endings, mover_endings
from pipworks.games.movers.rules.rolls import SPENT
from pipworks.games.movers.rules.seats import BUILDERS, PIECES


@lru_cache(maxsize=64)
def warnings(game: Movers) -> tuple[str, ...]:
    return tuple(_warnings(game))


def _warnings(game: Movers) -> Iterator[str]:
    centre, onward = game.terrain.centre, _onward(game)
    stranded: set[str] = set()
    for piece, notch in zip(PIECES, game.board.starts, strict=True):
        if not _can_enter(game, notch, piece.seat in BUILDERS):
            yield tr(
                "{piece} cannot enter from {notch}: {reason}",
                piece=piece.name,
                notch=notch,
                reason=_why_not_in(game, notch),
            )
        elif piece.seat not in BUILDERS:
            reached = _reached(onward, notch)
            if centre not in reached:
                yield tr(
                    "{piece} has no way home: {reason}",
                    piece=piece.name,
                    reason=_why_not_home(game, reached - {notch}),
                )
            else:
                stranded |= {place for place in reached if centre not in _reached(onward, place)}
    if stranded:
        yield (
            tr(
                "a Mover piece that ends on {hexagons} has no way home unless it is hit: no roll "
                "leads on from there towards the centre",
                hexagons=listed(sorted(stranded), "or"),
            )
        )


def _can_enter(game: Movers, notch: str, is_builder: bool) -> bool:
    return any(
        paths
        for hand in game.hands.values()
        for paths in (
            builder_endings(game.path_rules, notch, hand, NOTHING)
            if is_builder
            else mover_endings(game.path_rules, notch, hand, NOTHING, NOTHING)
        ).values()
    )


def _onward(game: Movers) -> dict[str, set[str]]:
    """Where a Mover piece can end a play from each place, given every bridge that can be built."""
    crossings = game.terrain.crossings
    bridges = frozenset(
        crossing.gap
        for ways in crossings.values()
        for crossing in ways.values()
        if crossing.is_open
        and any(game.path_rules.may_mark(cost, SPENT) for cost in crossing.costs)
    )
    return {
        place: {
            end
            for hand in (game.hands.values() if place != game.terrain.centre else ())
            for paths in mover_endings(game.path_rules, place, hand, bridges, NOTHING).values()
            for end in paths
        }
        for place in [*game.terrain.shape.hexagons, *game.board.starts]
    }


def _reached(onward: dict[str, set[str]], start: str) -> set[str]:
    reached, pending = {start}, [start]
    for place in pending:
        pending += onward[place] - reached
        reached |= onward[place]
    return reached


def _why_not_in(game: Movers, notch: str) -> str:
    ways = game.terrain.crossings[notch].values()
    sides = listed(
        tr("{number} on {hexagon}", number=way.facing[0], hexagon=way.target) for way in ways
    )
    if not any(way.costs for way in ways):
        return tr("the sides that face it are {sides}, and no roll plays a 12", sides=sides)
    return tr(
        "the sides that face it are {sides}, and no roll can be played in full from there",
        sides=sides,
    )


def _why_not_home(game: Movers, reached: set[str]) -> str:
    terrain = game.terrain
    doors = (
        terrain.crossings[place][terrain.centre] for place in terrain.crossings[terrain.centre]
    )
    if not any(door.costs for door in doors):
        return tr("every way into the centre takes a 12, which no roll plays")
    few = (
        listed(sorted(reached))
        if len(reached) < 9
        else tr_count("{count} hexagon", "{count} hexagons", len(reached))
    )
    return tr(
        "it can reach only {hexagons}, and no roll from there ends on the centre", hexagons=few
    )
