"""Both games as PettingZoo AEC environments."""

from pipworks.core.extras import require_extra

require_extra("research", "pettingzoo")

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from pipworks.bots.arguments import random_source
from pipworks.core import limits
from pipworks.core.game import Game, Position
from pipworks.envs import rendering
from pipworks.envs.copying import Copyable, CopySeeds
from pipworks.envs.encoding import MOST_FEATURE, VERSION, Encoding, checked_cap, rewards_in, rolled

__all__ = ["env", "raw_env"]


def env(game: Game | str, **settings: Any) -> OrderEnforcingWrapper:
    """As `raw_env`, with PettingZoo's check that `reset` comes first."""
    return OrderEnforcingWrapper(raw_env(game, **settings))


class raw_env(Copyable, AECEnv):  # noqa: N801 - this is PettingZoo's name for it.
    def __init__(
        self,
        game: Game | str,
        *,
        render_mode: str | None = None,
        max_turns: int = limits.TURN_CAP,
        **options: object,
    ) -> None:
        super().__init__()
        self.encoding = encoding = Encoding(game, **options)
        self.render_mode, self._cap = rendering.checked_mode(render_mode), checked_cap(max_turns)
        name = f"pipworks_{encoding.game.name}_v{VERSION}"
        self.metadata = {
            "name": name,
            "render_modes": rendering.RENDER_MODES,
            "render_fps": rendering.FRAMES_A_SECOND,
            "is_parallelizable": False,
        }
        self.possible_agents = list(encoding.game.seats)
        self.action_spaces = {
            seat: spaces.Discrete(encoding.actions) for seat in self.possible_agents
        }
        self.observation_spaces = {
            seat: spaces.Dict(
                observation=spaces.Box(0, MOST_FEATURE, (encoding.features,), np.int8),
                action_mask=spaces.Box(0, 1, (encoding.actions,), np.int8),
            )
            for seat in self.possible_agents
        }
        self._reseed(None)

    def _reseed(self, seed: int | None) -> None:
        self._dice, self._copy_seeds = random_source(seed), CopySeeds(seed)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._reseed(seed)
        self.agents, self._turns, self._skip_agent_selection = self.possible_agents[:], 0, None
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos: dict[str, Any] = {agent: {} for agent in self.agents}
        self._arrive(self.encoding.game.start())

    def observe(self, agent: str) -> dict[str, Any]:
        seen, mask = self.encoding.observe(self.position, agent)
        return {"observation": seen, "action_mask": mask.view(np.int8)}

    def step(self, action: Any) -> None:
        """An illegal action raises `IllegalMoveError`, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        after = self.position.play(self.encoding.move_of(self.position, action))
        self._turns += 1
        if after.result:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(self.agents, rewards_in(after), strict=True))
            self._accumulate_rewards()
        elif self._turns >= self._cap:
            self.truncations = dict.fromkeys(self.agents, True)
        self._arrive(after)

    def _arrive(self, position: Position) -> None:
        self.position, self.agent_selection = rolled(position, self._dice), position.seat
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        return rendering.render(self.position, self.render_mode)

    def close(self) -> None:
        """Nothing is held open."""
