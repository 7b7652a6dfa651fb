"""Both games as a Gymnasium environment: one agent plays a team, against a bot."""

from pipworks.core.extras import require_extra

require_extra("research", "gymnasium")

import warnings
from dataclasses import replace
from typing import Any, Protocol, runtime_checkable

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from pipworks.bots import Bot
from pipworks.bots.arguments import random_source
from pipworks.core import limits
from pipworks.core.errors import IllegalMoveError, ParseError
from pipworks.core.game import DARK, LIGHT, Game, Move, Position
from pipworks.core.text import quoted, unknown
from pipworks.envs import rendering
from pipworks.envs.copying import Copyable, CopySeeds
from pipworks.envs.encoding import (
    MOST_FEATURE,
    VERSION,
    Encoding,
    checked_cap,
    rewards_in,
    rolled,
)

__all__ = ["env"]

Observation = NDArray[np.int8]

_ID = f"Pipworks-v{VERSION}"
_TEAMS, _EITHER = (LIGHT, DARK), "random"
_REFUSALS_TO_WARN = 10  # Checkers try a few actions without the mask, and deserve no warning.


@runtime_checkable
class Player(Protocol):
    def choose(self, position: Position) -> Move | str: ...


class SingleAgentEnv(Copyable, gymnasium.Env[Observation, Any]):
    """The agent plays every seat of `team`, and a step lasts until its team is next to move."""

    metadata = {"render_modes": rendering.RENDER_MODES, "render_fps": rendering.FRAMES_A_SECOND}  # noqa: RUF012

    def __init__(
        self,
        game: Game | str,
        *,
        opponent: str | int | Player = "novice",
        team: str = LIGHT,
        render_mode: str | None = None,
        max_turns: int = limits.TURN_CAP,
        **options: object,
    ) -> None:
        self.encoding = encoding = Encoding(game, **options)
        if team not in (*_TEAMS, _EITHER):
            raise unknown("team", team, (*_TEAMS, _EITHER))
        self.render_mode, self._cap = rendering.checked_mode(render_mode), checked_cap(max_turns)
        if isinstance(opponent, np.generic):  # It has a method `choose`, but is a rating.
            opponent = opponent.item()
        self._opponent_given, self._team_given, self.team = opponent, team, team
        self.observation_space = spaces.Box(0, MOST_FEATURE, (encoding.features,), np.int8)
        self.action_space = spaces.Discrete(encoding.actions)
        self.position, self._opponent = encoding.game.start(), _player(opponent, seed=0)
        self._mask, self._is_going = np.zeros(encoding.actions, bool), False
        self._copy_seeds = CopySeeds(None)
        self._spec = replace(gymnasium.spec(_ID), kwargs=self._settings())

    @property
    def spec(self) -> EnvSpec:
        return self._spec

    @spec.setter
    def spec(self, spec: EnvSpec) -> None:
        """`gymnasium.make` keeps the arguments as given, but JSON cannot hold a game or a path."""
        is_plain = not spec or all(
            isinstance(each, str | int | None) for each in spec.kwargs.values()
        )
        self._spec = spec if is_plain else replace(spec, kwargs=self._settings())

    def _settings(self) -> dict[str, Any]:
        return {
            "game": str(self.encoding.game),
            "opponent": self._opponent_given,
            "team": self._team_given,
            "render_mode": self.render_mode,
            "max_turns": self._cap,
        }

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """The seed decides the dice, a level's choices and a random team."""
        if options:
            raise ParseError("reset() takes no options: give the game's when the env is made")
        super().reset(seed=seed)
        coin = self._draw_seeds()
        self.team = _TEAMS[coin % 2] if self._team_given == _EITHER else self._team_given
        self._turns, self._refusals, self._is_going = 0, 0, False
        self._play_until_own_turn(self.encoding.game.start())
        self._is_going = True
        return self._observe(self.position.seat)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action outside the mask is not played, and `info["illegal_action"]` says why."""
        if not self._is_going:
            raise IllegalMoveError("no episode is under way: call reset() first")
        seat, refusal = self.position.seat, {}
        try:
            move = self.encoding.move_of(self.position, action)
        except IllegalMoveError as error:
            if not self._is_action(action):
                raise
            self._count_refusal()
            refusal = {"illegal_action": str(error)}
        else:
            self._play_until_own_turn(self.position.play(move))
        self._turns += 1
        terminated = self.position.result is not None
        truncated = not terminated and self._turns >= self._cap
        self._is_going = not (terminated or truncated)
        seen, info = self._observe(seat if terminated else self.position.seat)
        reward = rewards_in(self.position)[self.encoding.game.seats.index(seat)]
        return seen, reward, terminated, truncated, info | refusal

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that sb3-contrib looks for."""
        return self._mask.copy()

    def render(self) -> Any:
        return rendering.render(self.position, self.render_mode)

    def _draw_seeds(self) -> int:
        """For the dice, the opponent and copies. One more is left over."""
        dice_seed, bot_seed, spare = self.np_random.integers(2**63, size=3).tolist()
        self._dice, self._copy_seeds = random_source(dice_seed), CopySeeds(dice_seed)
        self._opponent = _player(self._opponent_given, bot_seed)
        return int(spare)

    def _reseed(self, seed: int) -> None:
        self.np_random = np.random.default_rng(seed)
        self._draw_seeds()

    def _play_until_own_turn(self, position: Position) -> None:
        position = rolled(position, self._dice)
        while not position.result and position.team != self.team:
            position = rolled(position.play(self._opponent.choose(position)), self._dice)
            self._turns += 1
        self.position = position

    def _observe(self, seat: str) -> tuple[Observation, dict[str, Any]]:
        seen, self._mask = self.encoding.observe(self.position, seat)
        if self.render_mode == "human":
            self.render()
        return seen, {"action_mask": self._mask.astype(np.int8)}

    def _is_action(self, action: Any) -> bool:
        number = np.asarray(action)
        return not number.ndim and number.dtype.kind in "iu" and 0 <= action < self.encoding.actions

    def _count_refusal(self) -> None:
        self._refusals += 1
        if self._refusals == _REFUSALS_TO_WARN:
            advice = "illegal actions are not played: choose among those in action_masks()"
            warnings.warn(advice, stacklevel=3)


def _player(opponent: Any, seed: int) -> Player:
    if isinstance(opponent, type):
        raise ParseError(f"an opponent is a bot, not a class: call {quoted(opponent.__name__)}")
    return opponent if isinstance(opponent, Player) else Bot(opponent, seed=seed)


env = SingleAgentEnv

# Gymnasium's usual wrappers would hide `action_masks`, and `step` checks the order itself.
gymnasium.register(_ID, f"{__name__}:env", order_enforce=False, disable_env_checker=True)
