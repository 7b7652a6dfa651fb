"""Mine the puzzles that Pipworks ships, from seeded games between bots of many levels.

    python -m tools.puzzles [--keep RULES...]

The puzzles under the rules that are kept are only rated and checked again.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count, islice

import pipworks
from pipworks.bots.ratings import rung_ratings
from pipworks.coach.puzzles.mining import is_fit_to_set, mine
from pipworks.coach.puzzles.puzzle import WIN, Puzzle
from pipworks.coach.puzzles.rating import least_rating, rating_of
from pipworks.coach.puzzles.shipped import Row, row_of, shipped
from pipworks.core.files import write_text
from pipworks.core.game import Game
from pipworks.games import KITS

_MOST_TURNS = 240
_OPENING = 6
"""So early in a game, positions recur with small differences."""
_MOST_ALTERNATIVES = 12
_BANDS = 6


@dataclass(frozen=True)
class Plan:
    game: str
    puzzles: int
    rungs: tuple[int, int]
    """The weakest and the strongest players of its games."""
    a_band: int
    """At most so many puzzles that are no wins come from each sixth of the scale."""
    wins: Mapping[int, int]
    """At most so many of each length."""
    easy_wins: int
    """At most so many wins with the least rating for their length."""
    first_game: int = 0


PLANS = (
    Plan("hue(size=6)", 301, (0, 14), 75, {1: 30, 2: 200, 3: 220}, 200),
    Plan("movers", 190, (0, 8), 150, {}, 0),
    Plan("hue(size=6)", 399, (0, 12), 0, {1: 0, 2: 220, 3: 240}, 110, first_game=100_000),
    Plan("hue-short", 250, (0, 14), 20, {1: 15, 2: 100, 3: 100}, 50),
    Plan("movers-short", 100, (0, 8), 30, {}, 0),
    Plan("hue", 100, (6, 16), 20, {1: 5, 2: 40, 3: 40}, 15),
)


def _game(rules: Game, plan: Plan, seed: str) -> pipworks.Record:
    source, record = random.Random(seed), pipworks.Record(rules)
    rating = source.randint(*(rung_ratings(rules)[rung] for rung in plan.rungs))
    bot = pipworks.Bot(rating, seed=source.getrandbits(32))
    while not record.result and record.ply < _MOST_TURNS:
        if rolls := record.position.rolls():
            record.roll(source.choices(*zip(*rolls, strict=True))[0])
        record.play(bot.choose(record.position))
    return record


def _candidates(plan: Plan, seed: int, seen: set[str]) -> Iterator[Puzzle]:
    rules, kept = pipworks.load(plan.game), Counter[str]()
    least, *_, most = rung_ratings(rules)

    def quotas_of(puzzle: Puzzle) -> dict[str, int]:
        if WIN not in puzzle.themes:
            return {f"band {_BANDS * (puzzle.rating - least) // (most - least + 1)}": plan.a_band}
        turns = len(puzzle.solution) // 2 + 1
        easy = {"easy": plan.easy_wins} if puzzle.rating == least_rating(puzzle) else {}
        return {f"win in {turns}": plan.wins[turns], **easy}

    def is_wanted(puzzle: Puzzle) -> bool:
        has_room = all(kept[kind] < quota for kind, quota in quotas_of(puzzle).items())
        is_brief = len(puzzle.alternatives) <= _MOST_ALTERNATIVES
        return has_room and is_brief and row_of(puzzle).id not in seen

    for number in count(plan.first_game):
        game = _game(rules, plan, f"{seed} {rules} {number}")
        for ply, puzzle in mine(game, is_wanted, only_wins=not plan.a_band):
            if ply >= _OPENING:
                kept.update(list(quotas_of(puzzle)))
                seen.add(row_of(puzzle).id)
                yield puzzle


def _write(name: str, rows: list[Row]) -> None:
    write_text(KITS[name].require_puzzles().shipped, sorted(f"{row}\n" for row in rows))


def carry_out(plan: Plan, seed: int, rows: list[Row]) -> None:
    """Add to a game's rows, and write its file after each."""
    found, began = _candidates(plan, seed, {row.id for row in rows}), time.process_time()
    for number, puzzle in enumerate(islice(found, plan.puzzles), 1):
        rows.append(row_of(puzzle))
        _write(puzzle.position.game.name, rows)
        seconds = time.process_time() - began
        print(plan.game, number, f"{seconds:.0f} s:", puzzle.rating, *puzzle.themes, flush=True)


def _rated_again(name: str, games: set[Game]) -> list[Row]:
    kept = (row.puzzle() for row in shipped(name).values() if pipworks.load(row.game) in games)
    rated = (replace(puzzle, rating=rating_of(puzzle)) for puzzle in kept)
    return [row_of(puzzle) for puzzle in rated if WIN in puzzle.themes or is_fit_to_set(puzzle)]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--keep", nargs="+", type=pipworks.load, default=[], metavar="RULES")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    rows = {name: _rated_again(name, set(given.keep)) for name in KITS}
    for name, kept in rows.items():
        _write(name, kept)
    for plan in PLANS:
        if (game := pipworks.load(plan.game)) not in given.keep:
            carry_out(plan, given.seed, rows[game.name])


if __name__ == "__main__":
    main()
