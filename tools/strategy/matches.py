"""The computer against a copy of itself that ignores one principle.

Both rank their moves by the same search, and differ only in which of them they then play. Pairs of
games share an opening or their dice, with the sides swapped, and the players' random numbers too.
"""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from pipworks.core.contracts.effort import Effort
from pipworks.core.game import DARK, LIGHT, Game, Move, Position
from pipworks.games import kit_of
from pipworks.lab.estimates import Estimate
from pipworks.lab.running.starts import RANDOM_OPENING
from pipworks.lab.statistics import Moments, moments, score

_MOST_TURNS, _EVERY_MOVE = 600, 1000
_A_LOOK_AT_EACH = Effort(depth=1)


@dataclass(frozen=True)
class Player:
    """With nothing given, it plays its best move."""

    never: Callable[[Any, Any], object] = lambda position, move: False
    """It plays the best move of which this is not true, unless there is none."""
    likeness: Callable[[Any, Any], object] = lambda position, move: None
    """It draws lots among the moves for which this is as for its best, unless that is None."""
    merit: Callable[[Any, Any], float] = lambda position, move: 0
    """Only the moves with most of this go into that draw."""
    careless: Callable[[Any], object] = lambda position: False
    """Where it overlooks threats, as `Effort.carelessness` describes."""

    def choose(self, position: Position, effort: Effort, seed: int) -> Move:
        if self.careless(position):
            effort = replace(effort, carelessness=1.0)
        for each in (effort, _A_LOOK_AT_EACH):  # A small search does not think of every move.
            ranked = _ranked(position, each, seed)
            if best := next((move for move in ranked if not self.never(position, move)), None):
                break
        if best and (likeness := self.likeness(position, best)) is not None:
            alike = [move for move in position.moves() if self.likeness(position, move) == likeness]
            merits = {move: self.merit(position, move) for move in alike}
            most = max(merits.values())
            return random.Random(seed).choice([move for move in alike if merits[move] == most])
        return best or ranked[0]


@dataclass(frozen=True)
class Trial:
    """The matches of one game's guide."""

    effort: Effort
    pairs: Mapping[str, int]
    """For each set of rules that is tried, how many pairs of games make a match."""
    ignoring: Mapping[str, Player]
    """By the key of each principle."""
    following: Mapping[str, Player] = field(default_factory=dict)
    """Likewise, where the opponent is to be more like the player than the plain search is."""


def _ranked(position: Position, effort: Effort, seed: int) -> Sequence[Move]:
    kit = kit_of(position.game)
    if kit.dice and len(position.moves()) == 1:
        return position.moves()
    found = kit.require_computer().engine().search(position, effort, seed, _EVERY_MOVE)
    return [each.move for each in found]


def _half_points(game: Game, trial: Trial, key: str, team: str, seed: str) -> int:
    """Of the team that ignores a principle, in one game. A draw or an unfinished game scores 1."""
    ignoring, following = trial.ignoring[key], trial.following.get(key, Player())
    rng, position = random.Random(seed), game.start()
    for turn in range(_MOST_TURNS):
        if position.result:
            return {team: 2, None: 1}.get(position.result.winner, 0)
        if rolls := position.rolls():
            position = position.with_roll(rng.choices(*zip(*rolls, strict=True))[0])
        elif turn < RANDOM_OPENING:
            position = position.play(rng.choice(position.moves()))
            continue
        player = ignoring if position.team == team else following
        position = position.play(player.choose(position, trial.effort, rng.getrandbits(62)))
    return 1


def share_of(game: Game, trial: Trial, key: str, pairs: int, seed: int) -> Estimate:
    """Of the points, for the player that ignores a principle. Its interval counts by the pair."""
    seeds = (f"{seed} {pair}" for pair in range(pairs))
    points = np.array(
        [
            [sum(_half_points(game, trial, key, team, each) for team in (LIGHT, DARK))]
            for each in seeds
        ]
    )
    possible = np.full_like(points, 4)
    return score(Moments(*moments(possible, points, possible, points)), pairs)
