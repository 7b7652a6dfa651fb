"""The memory of one search, and its table of positions already searched."""

from pipworks.core.compiled.budget import BUDGET
from pipworks.core.compiled.jit import Array, Struct, allocate, inlined, struct
from pipworks.core.compiled.rng import mix64
from pipworks.games.hue.engine.features import POLICY, VALUE
from pipworks.games.hue.engine.policy import OUTLOOK
from pipworks.games.hue.engine.state import COLOURS, MOST_MOVES, MOVE_CODES, POSITION, RULES
from pipworks.games.hue.engine.survey import SURVEY

MOST_PLIES = 72
WIN = 30_000
"""A win in `n` plies scores `WIN - n`."""
DECIDED = WIN - MOST_PLIES
NO_MOVE = -1
LOWER, UPPER, EXACT = 1, 2, 3
_TABLE_SIZE = 1 << 19

PLY = struct(survey=SURVEY, outlook=OUTLOOK, moves=("i4", MOST_MOVES), killer="i8")
_ENTRY = struct(key="i8", move="i2", score="i2", age="i2", depth="i1", bound="i1")
_WORKSPACE = struct(
    weights=VALUE.table,
    policy=POLICY.table,
    rules=RULES,
    budget=BUDGET,
    history=("i2", (2, MOVE_CODES)),
    root_moves=("i8", MOST_MOVES),
    root_scores=("i8", MOST_MOVES),
    root_size="i8",
    age="i8",
    table_mask="i8",
    overlooked="i8",  # the side whose threats from afar a careless search does not see
    mops_up="?",  # off in training, whose targets must be the network's own opinion
)


def new_workspace(value: Array, policy: Array) -> tuple[Array, Array, Array, Array]:
    """For the parents of the two networks."""
    fields = allocate(_WORKSPACE, 1)
    own, table = fields[0], allocate(_ENTRY, _TABLE_SIZE)
    own["weights"], own["policy"] = VALUE.weights(value), POLICY.weights(policy)
    own["mops_up"] = True
    return fields, allocate(POSITION, MOST_PLIES + 1), allocate(PLY, MOST_PLIES + 1), table


@inlined
def key_of(position: Struct) -> int:
    rest = position.quiet * 2 + position.side
    for colour in range(COLOURS):
        rest = rest * 9 + position.pool[colour]
    return int(position.key ^ mix64(rest))


@inlined
def from_table(score: int, ply: int) -> int:
    """The table counts a win from the position itself, and the search from the root."""
    return score - ply if score > DECIDED else score + ply if score < -DECIDED else score


@inlined
def remember(
    own: Struct, entry: Struct, key: int, move: int, score: int, depth: int, bound: int
) -> None:
    if entry.age != own.age or depth + 2 >= entry.depth:
        entry.key, entry.age, entry.move, entry.score = key, own.age, move, score
        entry.depth, entry.bound = depth, bound
