"""OpenSpiel's stock MCTS bot, as an entrant for `pipworks match`."""

import time

import numpy as np
import pyspiel

import pipworks
from pipworks.envs.encoding import Encoding

_UCT = 2.0


class MctsPlayer:
    """One random rollout a simulation, and as many simulations as lately fitted the CPU time."""

    def __init__(self, seed: int, seconds: float) -> None:
        pipworks.envs.openspiel.register()
        self._rng, self._seconds, self._rate = np.random.RandomState(seed % 2**32), seconds, 100.0

    def choose(self, position: pipworks.Position) -> pipworks.Move:
        from open_spiel.python.algorithms import mcts

        rules = position.game
        options = ",".join(f"{name}={_written(value)}" for name, value in rules.options.items())
        game = pyspiel.load_game(f"pipworks_{rules.name}({options})")
        simulations = max(2, int(np.ceil(self._rate * self._seconds)))
        evaluator = mcts.RandomRolloutEvaluator(1, self._rng)
        bot = mcts.MCTSBot(game, _UCT, simulations, evaluator, random_state=self._rng)
        began = time.process_time()
        action = bot.step(game.new_initial_state(str(position)))
        # A search that is cut short by a solved position says little about the next.
        self._rate = min(2 * self._rate, simulations / (time.process_time() - began))
        return Encoding(rules).move_of(position, action)


def _written(value: object) -> str:
    return value.name if isinstance(value, pipworks.Board) else str(value)
