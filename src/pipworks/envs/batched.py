"""Thousands of games stepped at once, on the kernels."""

import copy
import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pipworks.bots.arguments import random_source, whole_number
from pipworks.core import limits
from pipworks.core.compiled.batch import RESUME, SLOT
from pipworks.core.compiled.jit import Array, Struct, allocate
from pipworks.core.contracts.lab import DARK_WON, DRAWN, GOING, LIGHT_WON
from pipworks.core.errors import IllegalMoveError, LimitError, ParseError
from pipworks.core.game import LIGHT, Game, Position
from pipworks.core.processes import usable_cores
from pipworks.envs.buffers import Buffer
from pipworks.envs.copying import CopySeeds
from pipworks.envs.encoding import Encoding, checked_cap, position_in
from pipworks.games import kit_of

__all__ = ["Batch", "BatchedEnv"]

_GAMES_A_THREAD = 256  # With fewer, handing them over costs more than it saves.
_MOST_BYTES = 2**33


class _Fields(NamedTuple):
    observations: NDArray[np.int8]
    masks: NDArray[np.bool_]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Batch(_Fields):
    """A row for each game. Observations and masks are read-only, and never change."""

    final_observations: NDArray[np.int8] | None = None
    """The last of each game that has just ended or been cut off, and zeros for the others.

    It is no part of the tuple, since callers unpack six values. A batch built by hand has none.
    """

    def _replace(self, **changes: Any) -> Self:
        finals = changes.pop("final_observations", self.final_observations)
        batch = super()._replace(**changes)
        batch.final_observations = finals
        return batch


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
        self._threads = usable_cores() if threads is None else whole_number(threads, "threads", 1)
        self._simulator = kit_of(encoding.game).require_lab().simulator(encoding.game)
        self._allocate(games)
        signs = [1 if encoding.game.team_of(seat) == LIGHT else -1 for seat in encoding.game.seats]
        self._rewards = np.zeros((DRAWN + 1, len(signs)), np.float32)
        self._rewards[LIGHT_WON], self._rewards[DARK_WON] = signs, np.negative(signs)
        self._reseed(seed)
        self._is_reset = False

    @property
    def batch(self) -> Batch:
        """What the last `reset` or `step` gave."""
        self._require_reset()
        slots, endings = self._slots, self._slots["ending"]
        outcomes = (self._rewards[endings], endings != GOING, slots["is_cut_off"].copy())
        seen = (self._observations.lend(), self._masks.lend(), slots["seat"].copy())
        batch = Batch(*seen, *outcomes)
        batch.final_observations = self._finals.lend()
        return batch

    def reset(
        self,
        seed: int | None = None,
        *,
        positions: Position | str | Iterable[Position | str] | None = None,
    ) -> Batch:
        """Start every game anew. Without a seed, the dice go on from the last one.

        `positions` is where they start this once: one position for all, or one for each.
        """
        states = self._states_of(self.encoding.game.start() if positions is None else positions)
        if seed is not None:
            self._reseed(seed)
        self._finals.prepare_to_write()
        self._states[:], self._slots[:], self._finals.array[:] = states, 0, 0
        self._deal_dice()
        self._is_reset = True
        return self._advance(RESUME)

    def step(self, actions: ArrayLike) -> Batch:
        """Play an action in every game. If any is illegal, none is played."""
        self._require_reset()
        chosen, games = np.asarray(actions), len(self._slots)
        if chosen.shape != (games,) or chosen.dtype.kind not in "iu":
            found = f"{chosen.dtype} in shape {chosen.shape}"
            raise ParseError(f"actions must be {games} whole numbers, not {found}")
        is_legal = (chosen >= 0) & (chosen < self.encoding.actions)
        is_legal &= self._masks.array[np.arange(games), np.where(is_legal, chosen, 0)]
        if not is_legal.all():
            game = int(is_legal.argmin())
            raise IllegalMoveError(
                f"action {chosen[game]} is not legal in game {game}: see its mask"
            )
        return self._advance(chosen)

    def copy(
        self, rows: ArrayLike | None = None, *, seed: int | None = None, same_dice: bool = False
    ) -> Self:
        """These games in a new environment, or only those in `rows`, which may repeat.

        Each rolls dice of its own. With `same_dice`, it rolls what its original will.
        """
        chosen = self._checked_rows(rows)
        own_seed = self._copy_seeds.for_copy(seed, same_dice)
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._allocate(len(chosen))
        for new, old in zip(twin._arrays(), self._arrays(), strict=True):
            np.take(old, chosen, axis=0, out=new, mode="clip")  # The other modes copy twice.
        if own_seed is None:
            twin._seeds, twin._copy_seeds = copy.copy(self._seeds), copy.copy(self._copy_seeds)
        else:
            twin._reseed(own_seed)
            twin._deal_dice()
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def _reseed(self, seed: int | None) -> None:
        self._seeds, self._copy_seeds = random_source(seed), CopySeeds(seed)

    def _allocate(self, games: int) -> None:
        features, actions = self.encoding.features, self.encoding.actions
        if games * (actions + features) > _MOST_BYTES:
            raise LimitError(
                f"a batch may take at most {_MOST_BYTES >> 30} GB: ask for fewer games"
            )
        threads = max(1, min(self._threads, games // _GAMES_A_THREAD))
        cuts = np.linspace(0, games, 1 + threads, dtype=int)
        self._shares = [slice(*ends) for ends in pairwise(cuts)]
        self._states, self._slots = self._simulator.new_states(games), allocate(SLOT, games)
        self._observations, self._finals = (
            Buffer(allocate(np.int8, games, features)) for _ in range(2)
        )
        self._masks = Buffer(allocate(bool, games, actions))

    def _arrays(self) -> tuple[Array, Array, Array, Array, Array]:
        outputs = self._observations.array, self._masks.array, self._finals.array
        return self._states, self._slots, *outputs

    def _deal_dice(self) -> None:
        self._slots["random"] = [self._seeds.getrandbits(63) for _ in range(len(self._slots))]

    def _require_reset(self) -> None:
        if not self._is_reset:
            raise IllegalMoveError("there are no games yet: call reset() first")

    def _checked_rows(self, rows: ArrayLike | None) -> Array:
        games = len(self._slots)
        chosen = np.arange(games) if rows is None else np.asarray(rows)
        is_list = chosen.ndim == 1 and chosen.size and chosen.dtype.kind in "iu"
        if not (is_list and chosen.min() >= 0 and chosen.max() < games):
            raise ParseError(f"rows must list one or more whole numbers from 0 to {games - 1}")
        return chosen.astype(np.intp)

    def _states_of(self, positions: object) -> Array:
        """One state that stands for every game, or one for each."""
        if isinstance(positions, str) or not isinstance(positions, Iterable):
            return np.array([self._state_of(positions)])
        given, games = list(positions), len(self._slots)
        if len(given) != games:
            raise ParseError(f"give one position, or a list of {games}, not of {len(given)}")
        states: Array = self._simulator.new_states(games)
        for row, position in enumerate(given):
            states[row] = self._state_of(position)
        return states

    def _state_of(self, given: object) -> Struct:
        game = self.encoding.game
        position = position_in(game, game.parse(given) if isinstance(given, str) else given)
        if position.result:
            raise IllegalMoveError(f"no game can start from '{position}', where it is over")
        return self._simulator.state_of(position)

    def _advance(self, actions: ArrayLike) -> Batch:
        slots = self._slots
        self._observations.prepare_to_write()
        self._masks.prepare_to_write()
        ended = (slots["ending"] != GOING) | slots["is_cut_off"]
        stale = slice(None) if self._finals.prepare_to_write() else ended
        self._finals.array[stale] = 0
        slots["action"] = actions
        helpers = [_pool(os.getpid()).submit(self._work, share) for share in self._shares[1:]]
        self._work(self._shares[0])
        for helper in helpers:
            helper.result()
        return self.batch

    def _work(self, share: slice) -> None:
        states, slots, observations, masks, finals = (array[share] for array in self._arrays())
        self._simulator.step(states, slots, observations, masks, finals, self._cap)
