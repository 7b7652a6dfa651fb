"""Thousands of games stepped at once, on the kernels."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pipworks.bots.arguments import random_source, whole_number
from pipworks.core import limits
from pipworks.core.compiled.batch import RESTART, SLOT
from pipworks.core.compiled.jit import allocate
from pipworks.core.contracts.lab import DARK_WON, DRAWN, GOING, LIGHT_WON
from pipworks.core.errors import IllegalMoveError, LimitError, ParseError
from pipworks.core.game import LIGHT, Game
from pipworks.core.processes import usable_cores
from pipworks.envs.encoding import Encoding, checked_cap
from pipworks.games import kit_of

__all__ = ["Batch", "BatchedEnv"]

_GAMES_A_THREAD = 256  # With fewer, handing them over costs more than it saves.
_MOST_BYTES = 2**33


class Batch(NamedTuple):
    """A row for each game. The first two are read-only, and the next step writes over them."""

    observations: NDArray[np.int8]
    masks: NDArray[np.bool_]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """One for each process, since a fork does not bring threads along."""
    return ThreadPoolExecutor(usable_cores())


class BatchedEnv:
    def __init__(
        self,
        game: Game | str,
        games: int,
        *,
        seed: int | None = None,
        max_turns: int = limits.TURN_CAP,
        threads: int | None = None,
    ) -> None:
        self.encoding = encoding = Encoding(game)
        games, self._cap = whole_number(games, "games", 1), checked_cap(max_turns)
        if games * (encoding.actions + encoding.features) > _MOST_BYTES:
            raise LimitError(
                f"a batch may take at most {_MOST_BYTES >> 30} GB: ask for fewer games"
            )
        threads = usable_cores() if threads is None else whole_number(threads, "threads", 1)
        cuts = np.linspace(0, games, 1 + max(1, min(threads, games // _GAMES_A_THREAD)), dtype=int)
        self._shares = [slice(*ends) for ends in pairwise(cuts)]
        self._simulator = kit_of(encoding.game).require_lab().simulator(encoding.game)
        self._states, self._slots = self._simulator.new_states(games), allocate(SLOT, games)
        self._observations = allocate(np.int8, games, encoding.features)
        self._masks = allocate(bool, games, encoding.actions)
        signs = [1 if encoding.game.team_of(seat) == LIGHT else -1 for seat in encoding.game.seats]
        self._rewards = np.zeros((DRAWN + 1, len(signs)), np.float32)
        self._rewards[LIGHT_WON], self._rewards[DARK_WON] = signs, np.negative(signs)
        self._seeds = random_source(seed)
        self._is_reset = False

    def reset(self, seed: int | None = None) -> Batch:
        """Start every game anew. Without a seed, the dice go on from the last one."""
        self._seeds = self._seeds if seed is None else random_source(seed)
        self._slots[:] = 0
        self._slots["random"] = [self._seeds.getrandbits(63) for _ in self._slots]
        self._is_reset = True
        return self._advance(RESTART)

    def step(self, actions: ArrayLike) -> Batch:
        """Play an action in every game. If any is illegal, none is played."""
        if not self._is_reset:
            raise IllegalMoveError("call reset() before the first step")
        chosen, games = np.asarray(actions), len(self._slots)
        if chosen.shape != (games,) or chosen.dtype.kind not in "iu":
            found = f"{chosen.dtype} in shape {chosen.shape}"
            raise ParseError(f"actions must be {games} whole numbers, not {found}")
        is_legal = (chosen >= 0) & (chosen < self.encoding.actions)
        is_legal &= self._masks[np.arange(games), np.where(is_legal, chosen, 0)]
        if not is_legal.all():
            game = int(is_legal.argmin())
            raise IllegalMoveError(
                f"action {chosen[game]} is not legal in game {game}: see its mask"
            )
        return self._advance(chosen)

    def _advance(self, actions: ArrayLike) -> Batch:
        slots = self._slots
        slots["action"] = actions
        helpers = [_pool(os.getpid()).submit(self._work, share) for share in self._shares[1:]]
        self._work(self._shares[0])
        for helper in helpers:
            helper.result()
        endings = slots["ending"]
        outcomes = (self._rewards[endings], endings != GOING, slots["is_cut_off"].copy())
        seen = (_read_only(self._observations), _read_only(self._masks), slots["seat"].copy())
        return Batch(*seen, *outcomes)

    def _work(self, share: slice) -> None:
        arrays = (self._states, self._slots, self._observations, self._masks)
        states, slots, observations, masks = (array[share] for array in arrays)
        self._simulator.step(states, slots, observations, masks, self._cap)


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    view = array.view()
    view.flags.writeable = False
    return view
