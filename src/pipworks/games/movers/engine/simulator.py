"""The counting and stepping kernels as `Simulator`."""

from types import SimpleNamespace
from typing import cast

import numpy as np

from pipworks.core.compiled.jit import Array, Struct, allocate
from pipworks.core.contracts.lab import Simulator
from pipworks.core.game import Move, Position
from pipworks.games.movers.engine import stepping
from pipworks.games.movers.engine.counting import play_and_count
from pipworks.games.movers.engine.state import POSITION, SCRATCH, encode, packed, rules_of
from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.moves import MoversMove, Outcome
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.position_text import write_position
from pipworks.games.movers.rules.rolls import Roll
from pipworks.games.movers.rules.seats import IN_NOTCH, PIECES, SEATS


class MoversSimulator(Simulator):
    game: Movers

    def __init__(self, game: Movers) -> None:
        super().__init__(game)
        self._tables, self._start = (rules_of(game), stepping.coding_of(game)), packed(game.start())
        coding = self._tables[1]
        self._coding = SimpleNamespace(
            **{n: coding[n][0].tolist() for n in coding.dtype.names or ()}
        )
        self._places, self._gaps = (
            list(game.terrain.shape.hexagons),
            sorted(game.terrain.shape.gaps),
        )
        hexagons, gaps = len(self._places), len(self._gaps)
        self.actions = (4 * hexagons + 1) * (1 + gaps) + gaps
        self.actions += stepping.MORE_A_GAP * gaps * game.path_rules.builds_anywhere
        self.features = len(PIECES) * (hexagons + 1) + 2 * gaps + stepping.AFTER_MARKERS

    def _action(self, position: MoversPosition, outcome: Outcome) -> int:
        return stepping.plain_action_of(self._coding, encode(position, outcome))

    def action_of(self, position: MoversPosition, move: MoversMove) -> int:
        return self._action(position, position.plays.get(move.text) or position.outcome(move))

    def _meaning(self, position: MoversPosition, action: int) -> Move | None:
        plays = position.plays.items()
        return next(
            (MoversMove(t) for t, each in plays if self._action(position, each) == action), None
        )

    def observe(self, position: MoversPosition) -> tuple[Array, Array]:
        seen, mask = np.empty(self.features, np.int8), np.empty(self.actions, bool)
        stepping.describe(*self._tables, packed(position), np.empty(1, SCRATCH), seen, mask)
        return seen, mask

    def position_of(self, observation: Array) -> MoversPosition:
        names = [*self._places, IN_NOTCH]
        sizes = np.cumsum([len(PIECES) * len(names), 2 * len(self._gaps), 18, 4])
        pieces, markers, dice, seat, _ = np.split(observation, sizes)
        places = tuple(names[index] for index in pieces.reshape(len(PIECES), -1).argmax(axis=1))
        bridges, walls = (
            frozenset(self._gaps[index] for index in np.flatnonzero(row))
            for row in markers.reshape(2, -1)
        )
        faces = (np.flatnonzero(dice) % 6 + 1).tolist()
        roll = Roll(*faces) if faces else None
        return self.game.parse(write_position(places, bridges, walls, SEATS[seat.argmax()], roll))

    def count(
        self,
        batch: Array,
        script: Array,
        is_given: bool,
        rows: Array,
        heat: Array,
        start: Position | None = None,
    ) -> None:
        stack, scratch = allocate(POSITION, 3), np.empty(2, SCRATCH)
        stack[1] = (packed(cast(MoversPosition, start)) if start else self._start)[0]
        play_and_count(*self._tables, stack, scratch, batch, script, is_given, rows, heat)

    def new_states(self, size: int) -> Array:
        return allocate(POSITION, size)

    def state_of(self, position: MoversPosition) -> Struct:
        return packed(position)[0]

    def step(
        self,
        states: Array,
        slots: Array,
        observations: Array,
        masks: Array,
        finals: Array,
        most_turns: int,
    ) -> None:
        fixed = (*self._tables, self._start, np.empty(1, SCRATCH))
        stepping.step_all(*fixed, states, slots, observations, masks, finals, most_turns)
