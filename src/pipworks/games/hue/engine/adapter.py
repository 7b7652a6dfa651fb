"""The compiled kernels as an `Engine`: readable positions in, readable moves out."""

from functools import cache
from pathlib import Path

from pipworks.core.compiled.batch import new_batch, tally_of
from pipworks.core.compiled.budget import set_budget
from pipworks.core.compiled.jit import Array, allocate
from pipworks.core.compiled.weights import read_weights
from pipworks.core.contracts.effort import Effort
from pipworks.core.contracts.engine import Engine, ScoredMove, Tally
from pipworks.games.hue.engine.evaluation import chance_of
from pipworks.games.hue.engine.playouts import count_sequences, play_randomly
from pipworks.games.hue.engine.root import analyse
from pipworks.games.hue.engine.state import (
    MOST_MOVES,
    POSITION,
    decode,
    encode,
    pack,
    rules_of,
)
from pipworks.games.hue.engine.workspace import DECIDED, NO_MOVE, new_workspace
from pipworks.games.hue.rules.game import Hue
from pipworks.games.hue.rules.moves import HueMove
from pipworks.games.hue.rules.position import HuePosition

WEIGHTS = Path(__file__).with_name("weights.npz")


def _scratch(position: HuePosition, depth: int) -> tuple[Array, Array, Array]:
    stack = allocate(POSITION, depth + 1)
    stack[depth] = pack(position)[0]
    return rules_of(position.game), stack, allocate("i4", depth + 1, MOST_MOVES)


def _chance(score: int, game: Hue) -> float:
    return float(score > 0) if abs(score) > DECIDED else chance_of(score, game.grid.size)


class HueEngine(Engine):
    def __init__(self, weights: Path = WEIGHTS) -> None:
        self._workspace = cache(lambda: new_workspace(**read_weights(weights)))

    @property
    def work_done(self) -> int:
        return int(self._workspace()[0][0]["budget"]["spent"])

    def perft(self, position: HuePosition, depth: int) -> int:
        return count_sequences(*_scratch(position, depth), depth)

    def random_games(self, game: Hue, first: int, last: int, seed: int) -> Tally:
        batch = new_batch(first, last, seed)
        play_randomly(*_scratch(game.start(), 1), batch)
        return tally_of(batch)

    def search(
        self,
        position: HuePosition,
        effort: Effort,
        seed: int,
        wanted: int = 1,
        also: HueMove | None = None,
    ) -> list[ScoredMove]:
        fields, stack, plies, table = self._workspace()
        own, extra = fields[0], encode(also) if also else NO_MOVE
        own["rules"], stack[0] = rules_of(position.game)[0], pack(position)[0]
        set_budget(own["budget"], effort, seed)
        analyse(fields, stack, plies, table, wanted, extra)
        moves = map(int, own["root_moves"][: own["root_size"]])
        return [
            ScoredMove(
                decode(position, move), _chance(int(own["root_scores"][index]), position.game)
            )
            for index, move in enumerate(moves)
            if index < wanted or move == extra
        ]
