"""Whether `expert` is sound under house rules: no forced plan may score more than 55% against it.

Every plan is tried briefly under every house rule, every pair of them and the short game. The best
of so many short matches owe much to luck, so those are played again at length, on other seeds. In
the short games, players with one simple idea are tried too, against the weak levels as well.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import pipworks
from pipworks.bots.ratings import effort_of
from pipworks.games import KITS
from tools.baselines.plans import PLANS
from tools.benchmarks import levels
from tools.benchmarks.rows import Row
from tools.ladder.duels import duel

_REPLAYED, _LONGER, _SHORT_PAIRS = 3, 12, 1000


class Trial(NamedTuple):
    base: str
    house_rules: str
    pairs: int


TRIALS = {
    "hue": Trial(
        "hue(size=6)",
        "size=8 home_rows=2 start_pips=3 distance=king promotion=before captured=pool "
        "own_captures=false influence_moves=false influence_control=majority pool=3 lose_at=2",
        6,
    ),
    "movers": Trial(
        "movers",
        "board=medium board=large crossing=enter crossing=either doubles=exact centre=any-step "
        "captures=landing builders_in_centre=true breaking=die building=any",
        150,
    ),
}


def games_of(name: str) -> list[pipworks.Game]:
    trial = TRIALS[name]
    rules = [each.split("=") for each in trial.house_rules.split()]
    chosen = (dict(some) for size in range(3) for some in combinations(rules, size))
    games = [pipworks.load(trial.base, **options) for options in chosen]
    return list(
        dict.fromkeys(games + [pipworks.load(each.name) for each in KITS[name].offered_presets])
    )


def _score(game: pipworks.Game, plan: str, pairs: int, seed: int) -> float:
    expert = effort_of(game, "expert")
    return duel(game, expert, expert, pairs, seed, PLANS[game.name][plan])


def rows() -> Iterator[Row]:
    yield from levels.soundness_rows()
    for plan in ("never wall", "never bridge"):  # In the short game, both markers must matter.
        points = 2 * _SHORT_PAIRS * _score(pipworks.load("movers-short"), plan, _SHORT_PAIRS, 0)
        yield Row(
            f"movers-short, {plan}: points, beside games", points, 2 * _SHORT_PAIRS, 0.45, True
        )
    for name, trial in TRIALS.items():
        tried = [(game, plan) for game in games_of(name) for plan in PLANS[name]]
        scores = {each: _score(*each, trial.pairs, seed) for seed, each in enumerate(tried)}
        for plan in PLANS[name]:
            own = [score for (_, its), score in scores.items() if its == plan]
            print(f"{plan}: {sum(own) / len(own):.1%} over {len(own)} sets of rules", flush=True)
        for game, plan in sorted(scores, key=scores.__getitem__, reverse=True)[:_REPLAYED]:
            pairs = _LONGER * trial.pairs
            points = 2 * pairs * _score(game, plan, pairs, len(tried))
            yield Row(f"{game}, {plan}: points, beside games", points, 2 * pairs, 0.55, True)
