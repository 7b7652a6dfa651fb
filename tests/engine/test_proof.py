"""The prover, against brute force with the readable rules."""

import random

import pytest

import pipworks
from pipworks.games import KITS
from tests.support.games import values_to_try
from tests.support.proofs import is_won, winning_moves


@pytest.fixture(scope="module")
def prover():
    return KITS["hue"].puzzles.prover()


def endgame(seed, coloured):
    """A few dice in a corner, under any options, with each side one or two dice from losing."""
    rng = random.Random(seed)
    options = {option.name: rng.choice(values_to_try(option)) for option in KITS["hue"].options}
    game = pipworks.load("hue", **options | {"size": 6, "lose_at": rng.randrange(2)})
    kinds = [seat for seat in "LD" for _ in range(game.lose_at + rng.choice([1, 1, 2]))]
    kinds += rng.choices("ROOYGBIV", k=coloured)
    squares = rng.sample([(rank, file) for rank in range(4) for file in range(4)], len(kinds))
    dice = {at: f"{kind}{rng.randint(1, 4)}" for at, kind in zip(squares, kinds, strict=True)}
    ranks = "/".join("".join(dice.get((r, f), ".") for f in range(6)) for r in range(6))
    pool = rng.choice(["0000000", "0000000", "1000000", "0000001"]) if coloured > 2 else "0" * 7
    return game.parse(f"{ranks} {rng.choice('LD')} {pool} {rng.randrange(2)}")


@pytest.mark.parametrize(("turns", "coloured", "count"), [(1, 6, 300), (2, 4, 70), (3, 2, 25)])
def test_it_finds_exactly_the_winning_moves(prover, turns, coloured, count):
    slow_wins = 0
    for position in (endgame(seed, coloured) for seed in range(count)):
        found = set(map(str, prover.winning_moves(position, turns)))
        assert found == winning_moves(position, turns), repr(position)
        slow_wins += len(found) > len(
            prover.winning_moves(position, turns - 1) if turns > 1 else []
        )
    assert slow_wins >= 3


def test_it_finds_exactly_the_saving_moves(prover):
    in_danger = 0
    for position in (endgame(seed, 5) for seed in range(60)):
        other = "dark" if position.team == "light" else "light"
        saving = [move for move in position.moves() if not is_won(position.play(move), other, 1)]
        assert set(prover.saving_moves(position, 1)) == set(saving), repr(position)
        in_danger += 0 < len(saving) < len(position.moves())
    assert in_danger >= 10


def test_a_blast_that_takes_both_last_dice_is_no_win(prover):
    game = pipworks.load("hue(size=6,influence_moves=false)")
    position = game.parse("....../....../....../....../D1...../O3L3V2... L 0000000 0")
    assert position.play("a1*").result.winner is None
    assert set(map(str, prover.winning_moves(position, 1))) == {"a1xa2", "a1xa2+"}
