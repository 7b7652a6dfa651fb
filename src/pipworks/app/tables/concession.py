"""Whether the computer's game is hopeless. This thinks, so it runs in a worker.

The engine's chances are those of strong play, and between weak players a game at 99% still turns
one time in five. So the game is also played out, again and again, at the computer's own level.
"""

import random
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from pipworks.bots.ratings import effort_of
from pipworks.core.contracts.effort import Effort
from pipworks.core.game import Position
from pipworks.games import kit_of

_GLANCE, _LEAST_CHANCE = Effort(work=600), 0.97
_PLAYOUTS = 40
_MOST_WORK = 100
"""A move's, in a playout. Weaker play turns more games, so this errs towards playing on."""
_MOST_TURNS = 3000
"""In all the playouts together, which bounds the time that they take."""
_FEWEST_SAVED = 4
"""With fewer turns to go, an offer would only give the winning move away."""


def is_hopeless(position: Position, levels: Sequence[str], has_offered: bool = False) -> bool:
    """For the team that is not to play, whose seats have these levels. The answer never varies.

    Once it has offered to resign, it stands by that for as long as the engine's chances do.
    """
    engine = kit_of(position.game).require_computer().engine()
    engine.prepare(position.game)
    if engine.chance(position, _GLANCE) < _LEAST_CHANCE:
        return False
    if has_offered:
        return True
    efforts = [effort_of(position.game, level) for level in levels]
    rng, lengths = random.Random(str(position)), [0] * _PLAYOUTS
    for number in range(_PLAYOUTS):
        effort, now = efforts[number % len(efforts)], position
        effort = replace(effort, work=min(effort.work, _MOST_WORK))
        while not now.result and sum(lengths) < _MOST_TURNS:
            if rolls := now.rolls():
                now = now.with_roll(rng.choices(*zip(*rolls, strict=True))[0])
            now = now.play(engine.search(now, effort, rng.getrandbits(63))[0].move)
            lengths[number] += 1
        if not now.result or now.result.winner != position.team:
            return False
    return median(lengths) >= _FEWEST_SAVED
