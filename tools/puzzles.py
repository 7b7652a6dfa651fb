"""Mine the puzzles that Pipworks ships, from seeded games between bots of many levels.

    python -m tools.puzzles [--keep RULES...]
    python -m tools.puzzles --gaps
    python -m tools.puzzles --plans

The puzzles under the rules that are kept are only rated and checked again. `--gaps` only adds
those of the kinds that games seldom bring. `--plans` only asks the coach again for each one's plan.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, islice

import pipworks
from pipworks.bots.ratings import rung_ratings
from pipworks.coach.puzzles.mining import best_move_puzzle, is_fit_to_set, mine, with_its_plan
from pipworks.coach.puzzles.puzzle import PLAN, WIN, Puzzle
from pipworks.coach.puzzles.rating import least_rating, rating_of
from pipworks.coach.puzzles.shipped import Row, row_of, shipped
from pipworks.coach.reasons import in_favour
from pipworks.core.contracts.effort import Effort
from pipworks.core.files import write_text
from pipworks.core.game import Game, Position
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


@dataclass(frozen=True)
class Gaps:
    """The kinds of puzzle that are sought by themselves."""

    game: str
    games: int
    """The most that are searched."""
    themes: Mapping[str, int]
    """So many puzzles of each."""
    hard: tuple[int, int] = (0, 0)
    """So many with at least that rating."""


_THIN_PLANS = ("afar", "shield", "outgrow", "freeze", "block", "violets", "grow", "advance")
GAPS = (
    Gaps("hue(size=6)", 1700, {PLAN + key: 12 for key in _THIN_PLANS}),
    Gaps("movers-short", 900, {"wall": 40, "restraint": 20, "hit": 20, "bridge": 25}, (40, 740)),
    Gaps("movers", 4000, {"restraint": 12, "home": 20}, (40, 560)),
)
_LATE_STEPS = 40
_GLANCE, _LOOK, _QUICK = Effort(depth=1), Effort(depth=2), Effort(work=100)


def _game(rules: Game, rungs: tuple[int, int], seed: str) -> pipworks.Record:
    source, record = random.Random(seed), pipworks.Record(rules)
    rating = source.randint(*(rung_ratings(rules)[rung] for rung in rungs))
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
        game = _game(rules, plan.rungs, f"{seed} {rules} {number}")
        for ply, puzzle in mine(game, is_wanted, only_wins=not plan.a_band):
            if ply >= _OPENING:
                kept.update(list(quotas_of(puzzle)))
                seen.add(row_of(puzzle).id)
                yield puzzle


def _late_rolls(record: pipworks.Record) -> Iterator[tuple[Position, list[str], bool]]:
    """Those with a clear best move, its themes, and whether it is hard to see at a glance."""
    kit = KITS[record.game.name]
    engine, themes_of = kit.require_computer().engine(), kit.require_puzzles().themes_of
    for unrolled in record.positions[-_LATE_STEPS:]:
        if not (rolls := unrolled.rolls()) or not 0.2 < engine.chance(unrolled, _GLANCE) < 0.8:
            continue
        for position in (unrolled.with_roll(roll) for roll, odds in rolls if odds == rolls[0][1]):
            glance = engine.search(position, _GLANCE, 0, 3)
            if len(glance) < 3 or glance[0].chance - glance[2].chance < 0.04:
                continue
            best, second = engine.search(position, _LOOK, 0, 2)
            if best.chance - second.chance >= 0.09:
                is_hard = best.move != glance[0].move or glance[0].chance - glance[1].chance < 0.07
                yield position, themes_of(position, [best.move]), is_hard


def _sharp_turns(record: pipworks.Record) -> Iterator[tuple[Position, list[str], bool]]:
    """As `_late_rolls`, without dice. The only theme is the plan."""
    kit = KITS[record.game.name]
    engine, (effort, margin) = kit.require_computer().engine(), kit.require_puzzles().screens[0]
    for position in record.positions[_OPENING:-1]:
        if 0.35 < engine.chance(position, _QUICK) < 0.97:
            best, *others = engine.search(position, effort, 0, 3)
            if others and best.chance - others[-1].chance >= margin and others[-1].chance < 0.65:
                yield position, [PLAN + in_favour(position, best.move).topic], False


def fill(gaps: Gaps, seed: int, rows: list[Row]) -> None:
    """Add to a game's rows, at most one from a game, and write its file after each."""
    rules, (hard, least) = pipworks.load(gaps.game), gaps.hard
    prospects, rungs = (_late_rolls, (0, 8)) if KITS[rules.name].dice else (_sharp_turns, (4, 15))
    for number in range(gaps.games):
        own = [row for row in rows if row.game == str(rules)]
        had = Counter(theme for row in own for theme in row.themes)
        thin = {theme for theme, wanted in gaps.themes.items() if had[theme] < wanted}
        lacks_hard = sum(row.rating >= least for row in own) < hard
        if not (thin or lacks_hard):
            return
        is_wanted = partial(_fills, thin, least if lacks_hard else None, {row.id for row in own})
        found = (
            best_move_puzzle(position, is_wanted)
            for position, themes, is_hard in prospects(_game(rules, rungs, f"{seed} {number}"))
            if thin.intersection(themes) or (lacks_hard and is_hard)
        )
        if puzzle := next(filter(None, found), None):
            rows.append(row_of(puzzle))
            _write(rules.name, rows)
            print(gaps.game, number, puzzle.rating, *puzzle.themes, flush=True)


def _fills(thin: set[str], least: int | None, seen: set[str], puzzle: Puzzle) -> bool:
    is_hard = least is not None and puzzle.rating >= least
    return row_of(puzzle).id not in seen and (is_hard or not thin.isdisjoint(puzzle.themes))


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


def _checked_again(puzzles: Iterable[Puzzle]) -> list[Row]:
    planned = map(with_its_plan, puzzles)
    return [row_of(puzzle) for puzzle in planned if WIN in puzzle.themes or is_fit_to_set(puzzle)]


def _kept(name: str, given: argparse.Namespace) -> list[Row]:
    if given.gaps:
        return list(shipped(name).values())
    if given.plans:
        return _checked_again(pipworks.puzzles(name))
    kept = (puzzle for puzzle in pipworks.puzzles(name) if puzzle.position.game in given.keep)
    return _checked_again(replace(puzzle, rating=rating_of(puzzle)) for puzzle in kept)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--keep", nargs="+", type=pipworks.load, default=[], metavar="RULES")
    parser.add_argument("--gaps", action="store_true")
    parser.add_argument("--plans", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    rows = {name: _kept(name, given) for name in KITS}
    for name, kept in rows.items():
        _write(name, kept)
    for plan in () if given.gaps or given.plans else PLANS:
        if (game := pipworks.load(plan.game)) not in given.keep:
            carry_out(plan, given.seed, rows[game.name])
    for gaps in () if given.plans else GAPS:
        if (game := pipworks.load(gaps.game)) not in given.keep:
            fill(gaps, given.seed, rows[game.name])


if __name__ == "__main__":
    main()
