"""The counting and stepping kernels as `Simulator`."""

from typing import cast

import numpy as np

from pipworks.core.compiled.jit import Array, Struct, allocate
from pipworks.core.contracts.lab import Simulator
from pipworks.core.game import Move, Position
from pipworks.games.hue.engine import stepping
from pipworks.games.hue.engine.counting import play_and_count
from pipworks.games.hue.engine.state import (
    MOST_MOVES,
    POSITION,
    decode,
    encode,
    pack,
    rules_of,
)
from pipworks.games.hue.rules import dice
from pipworks.games.hue.rules.game import Hue
from pipworks.games.hue.rules.moves import HueMove
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.rules.position_text import write_position


def _spare() -> Array:
    return np.empty(MOST_MOVES, np.int32)


class HueSimulator(Simulator):
    game: Hue

    def __init__(self, game: Hue) -> None:
        super().__init__(game)
        self._tables, self._start = (rules_of(game), stepping.coding_of(game.grid)), game.start()
        coding = self._tables[1][0]
        self._moves, self._actions = coding["moves"].tolist(), coding["actions"].tolist()
        self.actions = int(coding["size"])
        self.features = stepping.PLANES * int(coding["area"]) + stepping.AFTER_PLANES

    def action_of(self, position: HuePosition, move: HueMove) -> int:
        return int(self._actions[encode(move)])

    def _meaning(self, position: HuePosition, action: int) -> Move | None:
        code = self._moves[action]
        return None if code == stepping.NO_MOVE else decode(position, code)

    def observe(self, position: HuePosition) -> tuple[Array, Array]:
        seen, mask = np.empty(self.features, np.int8), np.empty(self.actions, bool)
        stepping.describe(*self._tables, pack(position), _spare(), seen, mask)
        return seen, mask

    def position_of(self, observation: Array) -> HuePosition:
        squares, rest = self.game.grid.squares, observation[-stepping.AFTER_PLANES :].tolist()
        planes = observation[: len(dice.KINDS) * len(squares)].reshape(len(dice.KINDS), -1)
        standing = {
            squares[cell]: dice.DICE[dice.KINDS[kind], int(planes[kind, cell])]
            for kind, cell in np.argwhere(planes).tolist()
        }
        *pool, hundreds, units, _, is_darks, _, _ = rest
        facts = (dice.SEATS[is_darks], tuple(pool), hundreds * stepping.QUIET_BASE + units)
        return self.game.parse(write_position(self.game.grid, standing, *facts))

    def count(
        self,
        batch: Array,
        script: Array,
        is_given: bool,
        rows: Array,
        heat: Array,
        start: Position | None = None,
    ) -> None:
        stack = allocate(POSITION, 2)
        stack[1] = pack(cast(HuePosition, start or self._start))[0]
        play_and_count(*self._tables, stack, _spare(), batch, script, is_given, rows, heat)

    def new_states(self, size: int) -> Array:
        return allocate(POSITION, size)

    def state_of(self, position: HuePosition) -> Struct:
        return pack(position)[0]

    def step(
        self,
        states: Array,
        slots: Array,
        observations: Array,
        masks: Array,
        finals: Array,
        most_turns: int,
    ) -> None:
        fixed = (*self._tables, pack(self._start), _spare())
        stepping.step_all(*fixed, states, slots, observations, masks, finals, most_turns)
