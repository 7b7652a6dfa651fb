"""A pickle passes a value to another process."""

import pickle
import sys

import pytest

import pipworks
from tests.support.commands import run
from tests.support.games import SHUFFLED, random_record

HUE = pipworks.load("hue(size=6,distance=king)")
MOVERS = pipworks.load("movers", board=SHUFFLED, crossing="either")
PUBLIC = [
    HUE,
    MOVERS.start().with_roll("63"),
    MOVERS.options["board"],
    pipworks.Result("light", "elimination"),
    pipworks.Step("move", "R@c4", "a comment"),
    pipworks.RandomGames(3, 300, 1, 1, 1, 0),
]


@pytest.mark.parametrize("value", PUBLIC, ids=lambda value: type(value).__name__)
def test_it_uses_only_public_names(value):
    pickled = pickle.dumps(value)
    assert b"pipworks." not in pickled
    assert pickle.loads(pickled) == value


def test_it_loads_in_a_process_that_has_not_imported_pipworks(tmp_path):
    rolled = MOVERS.start().with_roll("63")
    values = [rolled.moves()[0], random_record(MOVERS, seed=1, moves=8), *PUBLIC]
    (tmp_path / "values").write_bytes(pickle.dumps(values))
    load = "import pickle, sys; print(*pickle.load(open(sys.argv[1], 'rb')))"
    loaded = run("-c", load, tmp_path / "values", command=[sys.executable])
    assert loaded.stdout == " ".join(map(str, values)) + "\n"
