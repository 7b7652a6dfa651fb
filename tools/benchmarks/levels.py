"""What a person meets at each level: games of a fair length, and no cheap way to win them."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import Any

import pipworks
from pipworks.bots.ratings import effort_of
from pipworks.core.game import DARK, LIGHT, Game, Position
from tools.baselines.raids import RAIDS, Raider
from tools.baselines.simple import Beginner, Racer
from tools.benchmarks.rows import Row
from tools.ladder.duels import self_play

SEED = 2027
"""None of the rules or levels was chosen on it."""
EARLY = 12
"""In turns."""
_LEVELS = ("novice", "casual", "club", "expert")
_RAIDED = ("400", "500", "700", "900", "expert")
_GAMES, _RAID_GAMES, _MOST_TURNS = 1000, 20, 600
_REPLAYED, _LONGER = 2, 10


def endings(
    game: Game, player: Callable[[int], Any], level: str, games: int, most_turns: int, seed: int
) -> Iterator[tuple[str, Position]]:
    """A simple player's team in each game against a level, and where the game stopped."""
    rng = random.Random(seed)
    for number in range(games):
        team, position, turns = (LIGHT, DARK)[number % 2], game.start(), 0
        own, bot = player(rng.getrandbits(32)), pipworks.Bot(level, seed=rng.getrandbits(32))
        while not position.result and turns < most_turns:
            if rolls := position.rolls():
                position = position.with_roll(rng.choices(*zip(*rolls, strict=True))[0])
            position = position.play((own if position.team == team else bot).choose(position))
            turns += 1
        yield team, position


def wins(
    game: Game,
    player: Callable[[int], Any],
    level: str,
    games: int,
    most_turns: int = _MOST_TURNS,
    seed: int = SEED,
) -> int:
    played = endings(game, player, level, games, most_turns, seed)
    return sum(bool(end.result and end.result.winner == team) for team, end in played)


def _pace(text: str, level: str, turns: tuple[int, int], lean: float = 0) -> Iterator[Row]:
    """`lean` is how far from a half Light's share may be, where that has a target."""
    game, title = pipworks.load(text), f"{text}, {level}"
    played = self_play(game, effort_of(game, level), _GAMES, SEED, opening=0)
    middle, (least, most) = median(each.turns for each in played), turns
    yield Row(f"{title}: median turns, beside the most", middle, most, 1, True)
    if least:
        yield Row(f"{title}: median turns, beside the least", middle, least, 1)
        early = sum(each.turns <= EARLY for each in played)
        yield Row(f"{title}: early ends, beside games", early, _GAMES, 0.05, True)
    if lean:
        light = sum(each.light_points for each in played)
        side, points = (LIGHT, light) if 2 * light > _GAMES else (DARK, _GAMES - light)
        yield Row(f"{title}: {side}'s points, beside games", points, _GAMES, 0.5 + lean, True)


def _raids(level: str) -> Iterator[Row]:
    """The best of many short matches owe much to luck, so they are played again at length."""
    tried = partial(wins, pipworks.load("hue-short"), level=level, most_turns=EARLY)
    won = {raid: tried(partial(Raider, raid), games=_RAID_GAMES) for raid in RAIDS}
    for raid in sorted(won, key=won.__getitem__, reverse=True)[:_REPLAYED]:
        games = _LONGER * _RAID_GAMES
        again = tried(partial(Raider, raid), games=games, seed=SEED + 1)
        yield Row(f"hue-short, {level}: early wins of a {raid}", again, games, 0.1, True)


def rows() -> Iterator[Row]:
    club = pipworks.level_ratings("hue(size=6)")["club"]
    for rating in (*range(400, club, 150), club):
        yield from _pace("hue(size=6)", str(rating), (0, 140))
    for level in _LEVELS:
        yield from _pace("hue-short", level, (30, 90), 0.08)
        yield from _pace("movers-short", level, (0, 70), 0.04)
    for text in ("hue(size=6)", "hue-short"):
        won = wins(pipworks.load(text), Beginner, "novice", 200)
        yield Row(f"{text}: a beginner's wins against novice, beside games", won, 200, 0.5)


def soundness_rows() -> Iterator[Row]:
    for level in _RAIDED:
        yield from _raids(level)
    lost = wins(pipworks.load("movers-short"), Racer, "expert", _GAMES)
    yield Row("movers-short: expert's wins against a simple rule", _GAMES - lost, _GAMES, 0.6)
