"""The compiled kernels as an `Engine`: readable positions in, readable moves out."""

from functools import cache
from pathlib import Path

from pipworks.core.compiled.batch import new_batch, tally_of
from pipworks.core.compiled.budget import set_budget
from pipworks.core.compiled.jit import Array, allocate
from pipworks.core.compiled.weights import read_weights
from pipworks.core.contracts.effort import Effort
from pipworks.core.contracts.engine import Engine, ScoredMove, Tally
from pipworks.games.movers.engine.board_tables import tables_of
from pipworks.games.movers.engine.playouts import count_sequences, play_randomly
from pipworks.games.movers.engine.search import NO_MOVE, analyse, before_the_roll, new_workspace
from pipworks.games.movers.engine.state import POSITION, SCRATCH, encode, packed, rules_of
from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.moves import MoversMove
from pipworks.games.movers.rules.position import MoversPosition

WEIGHTS = Path(__file__).with_name("weights.npz")


def _scratch(position: MoversPosition, depth: int) -> tuple[Array, Array, Array]:
    stack = allocate(POSITION, depth + 1)
    stack[depth] = packed(position)[0]
    return rules_of(position.game), stack, allocate(SCRATCH, depth + 1)


def _chance(value: float) -> float:
    return min(1.0, max(0.0, (1 + float(value)) / 2))


class MoversEngine(Engine):
    def __init__(self, weights: Path = WEIGHTS) -> None:
        self._workspace = cache(lambda: new_workspace(**read_weights(weights)))

    @property
    def work_done(self) -> int:
        return int(self._workspace()[0][0]["budget"]["spent"])

    def perft(self, position: MoversPosition, depth: int) -> int:
        return count_sequences(*_scratch(position, depth), depth)

    def random_games(self, game: Movers, first: int, last: int, seed: int) -> Tally:
        batch = new_batch(first, last, seed)
        play_randomly(*_scratch(game.start(), 1), batch)
        return tally_of(batch)

    def search(
        self,
        position: MoversPosition,
        effort: Effort,
        seed: int,
        wanted: int = 1,
        also: MoversMove | None = None,
    ) -> list[ScoredMove]:
        fields, stack, scratch = self._set_up(position, effort, seed)
        own, extra = fields[0], encode(position, position.outcome(also)) if also else NO_MOVE
        texts = {encode(position, outcome): text for text, outcome in position.plays.items()}
        analyse(fields, stack, scratch, wanted, extra)
        moves = map(int, own["root_moves"][: own["root_size"]])
        return [
            ScoredMove(MoversMove(texts[move]), _chance(own["root_values"][index]))
            for index, move in enumerate(moves)
            if index < wanted or move == extra
        ]

    def chance(self, position: MoversPosition, effort: Effort) -> float:
        if position.roll:
            return super().chance(position, effort)
        return _chance(before_the_roll(*self._set_up(position, effort, 0)))

    def _set_up(
        self, position: MoversPosition, effort: Effort, seed: int
    ) -> tuple[Array, Array, Array]:
        fields, stack, scratch = self._workspace()
        own, game = fields[0], position.game
        own["rules"], own["tables"] = rules_of(game)[0], tables_of(game)[0]
        stack[0] = packed(position)[0]
        set_budget(own["budget"], effort, seed)
        return fields, stack, scratch
