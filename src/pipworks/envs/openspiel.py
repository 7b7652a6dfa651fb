"""Both games for OpenSpiel, with explicit chance nodes."""

from pipworks.core.extras import require_extra

require_extra("research", "pyspiel")

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, ClassVar

import numpy as np
import pyspiel
from open_spiel.python.observation import IIGObserverForPublicInfoGame

from pipworks.core import limits
from pipworks.core.errors import IllegalMoveError, ParseError
from pipworks.core.game import Game, Position
from pipworks.core.options import Derived
from pipworks.envs.encoding import Encoding, checked_cap, rewards_in
from pipworks.games import KITS, load

__all__ = ["register"]

_AS_USUAL = 0  # Stands for a default that depends on other options.
_encoding = lru_cache(maxsize=64)(Encoding)


@cache
def register() -> None:
    """Let `pyspiel.load_game` find `pipworks_hue` and `pipworks_movers`."""
    for name in (name for name, kit in KITS.items() if kit.lab):
        pyspiel.register_game(_game_type(name), type(name, (_Game,), {"kit_name": name}))


@cache
def _game_type(name: str) -> Any:
    kit, kinds = KITS[name], pyspiel.GameType
    defaults = {
        o.name: _AS_USUAL if isinstance(o.default, Derived) else o.default for o in kit.options
    }
    chance = kinds.ChanceMode
    return kinds(
        short_name=f"pipworks_{name}",
        long_name=kit.rules.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=chance.EXPLICIT_STOCHASTIC if kit.dice else chance.DETERMINISTIC,
        information=kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=len(kit.rules.seats),
        min_num_players=len(kit.rules.seats),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=defaults | {"max_turns": limits.TURN_CAP},
    )


def _load_again(name: str, parameters: Mapping[str, Any]) -> Any:
    register()
    return pyspiel.load_game(f"pipworks_{name}", parameters)


class _Game(pyspiel.Game):
    kit_name: ClassVar[str]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given, kit = dict(params or {}), KITS[self.kit_name]
        self.cap = checked_cap(given.get("max_turns", limits.TURN_CAP))
        chosen = [option for option in kit.options if option.name in given]
        options = {
            option.name: given[option.name]
            for option in chosen
            if not (isinstance(option.default, Derived) and given[option.name] == _AS_USUAL)
        }
        self.rules = load(self.kit_name, **options)
        for option in chosen:  # So that a serialised game holds a board itself, and not its path.
            if option.from_upload:
                given[option.name] = option.write(self.rules.options[option.name])
        info = pyspiel.GameInfo(
            num_distinct_actions=_encoding(self.rules).actions,
            max_chance_outcomes=len(self.rules.start().rolls()),
            num_players=len(self.rules.seats),
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=self.cap,
        )
        super().__init__(_game_type(self.kit_name), info, given)

    def new_initial_state(self, text: str | None = None) -> "_State":
        return _State(self, self.rules.start() if text is None else self.rules.parse(text))

    def max_chance_nodes_in_history(self) -> int:
        return self.cap if self.rules.start().rolls() else 0

    def make_py_observer(self, kind: Any = None, params: Any = None) -> Any:
        if kind is not None and (kind.perfect_recall or not kind.public_info):
            return IIGObserverForPublicInfoGame(kind, params)
        if params:
            raise ParseError("these observations take no parameters")
        return _Observer(self.rules)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_again, (self.kit_name, self.get_parameters())

    def __reduce_ex__(self, protocol: Any) -> tuple[Any, ...]:
        return self.__reduce__()


def _state_again(game: _Game, start: Position, history: list[int]) -> "_State":
    state = _State(game, start)
    for action in history:
        state.apply_action(action)
    return state


class _State(pyspiel.State):
    def __init__(self, game: _Game, position: Position) -> None:
        super().__init__(game)
        self.position, self._start, self._turns_left = position, position, game.cap

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        if self.position.rolls():
            return int(pyspiel.PlayerId.CHANCE)
        return self.position.game.seats.index(self.position.seat)

    def is_terminal(self) -> bool:
        return self.position.result is not None or not self._turns_left

    def returns(self) -> list[float]:
        return rewards_in(self.position)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(enumerate(odds for _, odds in self.position.rolls()))

    def _legal_actions(self, player: int) -> Any:
        return np.flatnonzero(_encoding(self.position.game).observe(self.position)[1]).tolist()

    def _apply_action(self, action: int) -> None:
        position = self.position
        if self.is_terminal():
            raise IllegalMoveError("the game is over")
        if position.rolls():
            self.position = position.with_roll(self._roll(action))
        else:
            self.position = position.play(_encoding(position.game).move_of(position, action))
            self._turns_left -= 1

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return self._roll(action)
        try:
            return str(_encoding(self.position.game).move_of(self.position, action))
        except IllegalMoveError:
            return f"action {action}"

    def _roll(self, action: int) -> str:
        rolls = self.position.game.start().rolls()
        if not 0 <= action < len(rolls):
            raise IllegalMoveError(f"there is no roll with the number {action}")
        return rolls[action][0]

    def __str__(self) -> str:
        return str(self.position)

    def __reduce_ex__(self, protocol: Any) -> tuple[Any, ...]:
        """OpenSpiel's own way would need the game to be registered before it is unpickled."""
        return _state_again, (self.get_game(), self._start, self.history())


class _Observer:
    def __init__(self, game: Game) -> None:
        self._encoding = _encoding(game)
        self.tensor = np.zeros(self._encoding.features, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = self._encoding.observe(state.position, self._encoding.game.seats[player])[
            0
        ]

    def string_from(self, state: _State, player: int) -> str:
        return str(state)
