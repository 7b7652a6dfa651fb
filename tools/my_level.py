"""Measure how well the page's "At my level" finds a player.

Bots of hidden ratings, spread evenly over the game's scale, each play the opponents that the page's
own estimator offers. A player is found if they then score 20-80% against the next one.
"""

import argparse
import json
import random
import subprocess
from collections.abc import Callable
from pathlib import Path

import pipworks
from pipworks.app.views.ratings import scale_of
from pipworks.bots.ratings import effort_of
from pipworks.core.game import Game
from tools.ladder.duels import duel

_ESTIMATOR = Path(__file__).parent.parent / "src/pipworks/web/static/rating/estimate.js"
_SCRIPT = f"""
import {{ readFileSync }} from "node:fs";
import {{ opponentAfter }} from {json.dumps(_ESTIMATOR.resolve().as_uri())};
const {{ range, players }} = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(players.map((results) => opponentAfter(range, results))));
"""
_FAIR = (0.2, 0.8)
_CLOSE = 100
"""A pair within this many points is taken as fair without a match, which saves much time."""

Results = list[dict[str, float]]


def _offered(least: int, most: int, players: list[Results]) -> list[int]:
    asked = json.dumps({"range": {"least": least, "most": most}, "players": players})
    node = ["node", "--input-type=module", "--eval", _SCRIPT]
    opponents: list[int] = json.loads(subprocess.check_output(node, input=asked, text=True))
    return opponents


def _by_elo(own: int, other: int) -> float:
    return float(1 / (1 + 10 ** ((other - own) / 400)))


def _match(game: Game, own: int, other: int, pairs: int, rng: random.Random) -> float:
    efforts = effort_of(game, str(own)), effort_of(game, str(other))
    return duel(game, *efforts, pairs, rng.getrandbits(60))


def _one_game(game: Game, own: int, other: int, is_light: bool, rng: random.Random) -> float:
    teams = ("light", "dark") if is_light else ("dark", "light")
    bots = {
        team: pipworks.Bot(rating, seed=rng.getrandbits(60))
        for team, rating in zip(teams, (own, other), strict=True)
    }
    position = game.start()
    while not position.result:
        if rolls := position.rolls():
            position = position.with_roll(rng.choices(*zip(*rolls, strict=True))[0])
        position = position.play(bots[position.team].choose(position))
    return {teams[0]: 1.0, None: 0.5}.get(position.result.winner, 0.0)


def _report(what: str, is_fair: Callable[[int, int], bool], pairs: list[tuple[int, int]]) -> None:
    print(f"{what}: {sum(is_fair(*pair) for pair in pairs)} of {len(pairs)} found", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--players", type=int, default=60)
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--pairs", type=int, default=0, help="of games, to check the last offer")
    parser.add_argument("--elo", action="store_true", help="draw results from Elo's curve")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    game, rng = pipworks.load(asked.game), random.Random(asked.seed)
    scale = scale_of(game)
    assert scale
    least, most = scale.least, scale.most
    hidden = [
        round(least + (most - least) * (n + 0.5) / asked.players) for n in range(asked.players)
    ]
    players: list[Results] = [[] for _ in hidden]
    for number in range(asked.games):
        for own, other, results in zip(
            hidden, _offered(least, most, players), players, strict=True
        ):
            if asked.elo:
                score = float(rng.random() < _by_elo(own, other))
            else:
                score = _one_game(game, own, other, number % 2 == 0, rng)
            results.append({"opponent": other, "score": score})
    pairs = list(zip(hidden, _offered(least, most, players), strict=True))
    misses = sorted(abs(own - other) for own, other in pairs)
    print(f"{game}, {least} to {most}: the median miss is {misses[len(misses) // 2]} points")
    low, high = _FAIR
    _report("By the ratings", lambda own, other: low <= _by_elo(own, other) <= high, pairs)

    def is_fair(own: int, other: int) -> bool:
        is_close = abs(own - other) <= _CLOSE
        return is_close or low <= _match(game, own, other, asked.pairs, rng) <= high

    if asked.pairs:
        _report(f"By matches of {2 * asked.pairs} games", is_fair, pairs)


if __name__ == "__main__":
    main()
