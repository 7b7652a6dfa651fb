import hashlib

import pytest

import pipworks
from pipworks.games.hue.rules.grid import SQUARE_NAMES
from pipworks.records.record import result_word
from tests.support.games import texts, vectors


def parsed(vector):
    position = vector["game"].parse(vector["position"])
    assert str(vector["game"].start()) == vector["start"]
    assert str(position) == vector["position"]
    assert result_word(position.result) == (vector["result"] or "*")
    return position


@pytest.mark.parametrize("vector", list(vectors("hue")))
def test_hue(vector):
    position = parsed(vector)
    for seat, team in (("L", "light"), ("D", "dark")):
        controlled = [SQUARE_NAMES[s] for s in position.dice() if position.owners[s] == seat]
        assert sorted(controlled) == sorted(vector[team].split())
    moves = texts(position.moves())
    assert len(moves) == vector["count"]
    assert [move for move in moves if "@" not in move] == vector["moves"].split()
    lines = "\n".join(sorted(f"{move} {position.play(move)}" for move in moves))
    assert hashlib.sha256(lines.encode()).hexdigest()[:16] == vector["digest"]


@pytest.mark.parametrize("vector", list(vectors("movers")))
def test_movers(vector):
    position = parsed(vector)
    assert {str(move): str(position.play(move)) for move in position.moves()} == vector["moves"]
    for path, after in (vector["moves"] | vector["also"]).items():
        assert str(position.play(path)) == after


def sequences(position, depth):
    moves = position.moves()
    return len(moves) if depth == 1 else sum(sequences(position.play(m), depth - 1) for m in moves)


@pytest.mark.parametrize(
    ("size", "counts"),
    [
        pytest.param(8, [360, 127_828, 44_814_272], marks=pytest.mark.slow),
        (6, [212, 43_940, 8_916_484]),
    ],
)
def test_hue_move_sequences_from_the_start(size, counts):
    start = pipworks.load("hue", size=size).start()
    assert [sequences(start, depth) for depth in (1, 2, 3)] == counts
