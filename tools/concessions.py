"""Measure the computer's offer to resign: how often it is wrong, and how many turns it saves.

Equal bots play to the end, and at each turn the one to play stands for the person at the table.
"""

import argparse
import random
import statistics
import time

import pipworks
from pipworks.app.tables.concession import is_hopeless
from pipworks.core.game import DARK, LIGHT, Game

_MOST_TURNS = 2000


def _play(game: Game, rating: int, seed: int, waits: list[float]) -> tuple[int, list[int], int]:
    """Its length, the turns saved by each side's first offer, and how many offers were wrong."""
    bot, dice, position = pipworks.Bot(rating, seed=seed), random.Random(seed), game.start()
    offered: dict[str, int] = {}
    turn = 0
    while not position.result and turn < _MOST_TURNS:
        if rolls := position.rolls():
            position = position.with_roll(dice.choices(*zip(*rolls, strict=True))[0])
        if position.team not in offered:
            began = time.process_time()
            if is_hopeless(position, [str(rating)]):
                offered[position.team] = turn
            waits.append(time.process_time() - began)
        position, turn = position.play(bot.choose(position)), turn + 1
    winner = position.result and position.result.winner
    wrong = sum(team in offered and team != winner for team in (LIGHT, DARK))
    return turn, [turn - at for at in offered.values()], wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("ratings", nargs="+", type=int)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    game = pipworks.load(asked.game)
    for rating in asked.ratings:
        waits: list[float] = []
        seeds = random.Random(f"{asked.seed} {rating}").sample(range(2**30), asked.games)
        lengths, saved, wrong = zip(*(_play(game, rating, s, waits) for s in seeds), strict=True)
        offers = [turns for each in saved for turns in each]
        print(
            f"{rating}: {len(offers)} offers in {asked.games} games, {sum(wrong)} of them wrong; "
            f"an offer saves {statistics.mean(offers or [0]):.0f} turns "
            f"of {statistics.mean(lengths):.0f}; deciding takes "
            f"{1000 * statistics.mean(waits):.0f} ms a turn, at most {max(waits[1:]):.1f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
