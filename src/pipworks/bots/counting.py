"""Counting move sequences and playing random games, at compiled speed."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Lock

from pipworks.bots.arguments import random_source, require_position, whole_number
from pipworks.core.contracts.engine import Tally
from pipworks.core.errors import ParseError
from pipworks.core.game import Game, Position
from pipworks.games import kit_of

_MOST_DEPTH, _MOST_THREADS = 64, 1024
# Compiled code cannot be interrupted, so long jobs go back to Python often enough for Ctrl-C.
_DEPTH_AT_ONCE, _GAMES_AT_ONCE = 3, 2000
_FEWEST_GAMES = 25


def perft(position: Position, depth: int) -> int:
    """How many sequences of `depth` moves there are. A roll is not a move, and every one counts."""
    require_position(position)
    depth = whole_number(depth, "depth", 0, _MOST_DEPTH)
    if depth <= _DEPTH_AT_ONCE:
        return (
            kit_of(position.game).require_computer().engine().perft(position, depth) if depth else 1
        )
    if rolls := position.rolls():
        return sum(perft(position.with_roll(roll), depth) for roll, _ in rolls)
    return sum(perft(position.play(move), depth - 1) for move in position.moves())


@dataclass(frozen=True)
class RandomGames:
    """Totals over some games. `light` and `dark` count wins."""

    games: int
    turns: int
    light: int
    dark: int
    draws: int
    unfinished: int


def _shares(games: int, threads: int) -> Iterator[tuple[int, int]]:
    """Ever smaller runs of games, so that the threads finish together with few hand-overs."""
    first = 0
    while left := games - first:
        fair = max(_FEWEST_GAMES, left // (2 * threads - 1))
        yield first, (first := first + min(left, fair, _GAMES_AT_ONCE))


def random_games(
    game: Game, games: int, *, seed: int | None = None, threads: int = 1
) -> RandomGames:
    """Play games in which every move is drawn uniformly from `moves()`.

    A seed gives the same totals on any number of threads.
    """
    if not isinstance(game, Game):
        raise ParseError(f"this takes a game from pipworks.load, not a {type(game).__name__}")
    games, threads = (
        whole_number(games, "games", 0, 2**62),
        whole_number(threads, "threads", 1, _MOST_THREADS),
    )
    engine, stream = kit_of(game).require_computer().engine(), random_source(seed).getrandbits(63)
    shares, totals, taking = _shares(games, threads), [Tally(0, 0, 0, 0, 0)] * threads, Lock()
    stopping = False

    def work(thread: int) -> None:
        while not stopping:
            with taking:
                share = next(shares, None)
            if share is None:
                return
            tally = engine.random_games(game, *share, stream)
            totals[thread] = Tally(*map(sum, zip(totals[thread], tally, strict=True)))

    with ThreadPoolExecutor(threads) as pool:
        try:
            helpers = [pool.submit(work, thread) for thread in range(1, threads)]
            work(0)
            for helper in helpers:
                helper.result()
        finally:
            stopping = True
    return RandomGames(games, *map(sum, zip(*totals, strict=True)))
