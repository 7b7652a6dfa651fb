"""The compiled rules equal the readable ones."""

import dataclasses
import sys
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pipworks
from pipworks.core.contracts.lab import DARK_WON, DRAWN, GOING, LIGHT_WON
from pipworks.games.hue.engine import state as hue
from pipworks.games.movers.engine import state as movers
from pipworks.games.movers.rules.hex_grid import hex_grid
from tests.engine.probes import hue_children, hue_draws, movers_children
from tests.support.commands import run
from tests.support.games import (
    STUCK,
    any_options,
    one_option_changed,
    positions,
    random_record,
    short_id,
    vectors,
)


def ending_of(position):
    result = position.result
    return {"light": LIGHT_WON, "dark": DARK_WON, None: DRAWN}[result.winner] if result else GOING


def check_hue(position):
    codes, children, endings = hue_children(position)
    assert sorted(codes) == sorted(map(hue.encode, position.moves()))
    assert pipworks.perft(position, 1) == len(codes)
    for code, child, ending in zip(codes.tolist(), children, endings, strict=True):
        after = position.play(hue.decode(position, code))
        expected = hue.pack(after)[0]
        assert all(
            np.array_equal(child[f], expected[f]) for f in ("cells", "pool", "side", "quiet")
        )
        assert ending == ending_of(after)
        light, dark = child["zones"].tolist()
        coloured = [square for square, die in after.dice().items() if die.kind not in "LD"]
        owners = [".LD"[(light >> square & 1) + 2 * (dark >> square & 1)] for square in coloured]
        assert owners == [after.owners[square] for square in coloured]


def check_movers(position):
    codes, children, endings = movers_children(position)
    texts = {movers.encode(position, outcome): text for text, outcome in position.plays.items()}
    assert (sorted(codes), len(texts)) == (sorted(texts), len(position.moves()))
    for code, child, ending in zip(codes.tolist(), children, endings, strict=True):
        after = position.play(texts[code])
        assert (child, ending) == (movers.packed(after)[0], ending_of(after))


CHECKS = {"hue": check_hue, "movers": check_movers}


@pytest.mark.parametrize("name", CHECKS)
def test_on_the_vectors(name):
    for vector in vectors(name):
        position = vector["game"].parse(vector["position"])
        if position.moves():
            CHECKS[name](position)


@settings(max_examples=150)
@given(positions())
def test_in_random_games_under_any_options(position):
    CHECKS[position.game.name](position)


@settings(max_examples=150)
@given(any_options("hue"), st.randoms(use_true_random=True), st.integers(0, 10**6))
def test_among_crowds_of_violets(game, rng, seed):
    rng.seed(seed)
    size, influence = game.options["size"], game.options["lose_at"] + rng.randint(1, 3)
    dice = [f"{kind}{rng.choice('1122346')}" for kind in "V" * 8 + "LD" * influence + "OBR"]
    cells = dice + ["."] * (size * size - len(dice))
    rng.shuffle(cells)
    ranks = "/".join("".join(cells[at : at + size]) for at in range(0, size * size, size))
    check_hue(game.parse(f"{ranks} {rng.choice('LD')} 0000000 0"))


@settings(max_examples=40)
@given(
    any_options("movers"), st.integers(2, 4), st.sampled_from([2, 3, 6, 12]), st.integers(0, 10**6)
)
def test_on_boards_numbered_at_random(game, radius, highest, seed):
    rng = np.random.default_rng(seed)
    shape = hex_grid(radius)
    own = tuple((name, tuple(rng.integers(1, highest + 1, 6).tolist())) for name in shape.hexagons)
    starts = tuple(rng.choice(list(shape.notches), 12, replace=False).tolist())
    board = dataclasses.replace(game.options["board"], radius=radius, starts=starts, hexagons=own)
    for position in random_record(pipworks.load(str(game), board=board), seed, 120).positions[1::6]:
        if position.moves():
            check_movers(position)


@pytest.mark.parametrize(
    ("size", "counts"),
    [
        (8, [1, 360, 127_828, 44_814_272, 15_492_774_350]),
        (6, [1, 212, 43_940, 8_916_484, 1_768_143_238]),
    ],
)
@pytest.mark.slow
def test_the_whole_perft_table(size, counts):
    start = pipworks.load("hue", size=size).start()
    assert [pipworks.perft(start, depth) for depth in range(5)] == counts


def sequences(position, depth):
    if rolls := position.rolls():
        return sum(sequences(position.with_roll(roll), depth) for roll, _ in rolls)
    moves = position.moves()
    return len(moves) if depth == 1 else sum(sequences(position.play(m), depth - 1) for m in moves)


@settings(max_examples=20)
@given(positions())
def test_perft_counts_every_roll_but_not_as_a_move(position):
    assert pipworks.perft(position, 2) == sequences(position, 2)
    after = position.play(position.moves()[0])
    assert pipworks.perft(after, 1) == sequences(after, 1)


@pytest.mark.parametrize("turns", [0, 30, 70])
def test_a_random_hue_move_is_uniform(turns):
    position = random_record(pipworks.load("hue(size=6)"), seed=1, moves=turns).position
    codes = list(map(hue.encode, position.moves()))
    drawn = Counter(hue_draws(position, 1000 * len(codes)))
    assert set(drawn) == set(codes)
    chi_squared = sum((times - 1000) ** 2 / 1000 for times in drawn.values())
    assert chi_squared < len(codes) + 4 * (2 * len(codes)) ** 0.5


@pytest.mark.parametrize(("game", "turns"), [("hue", 316), ("hue(size=6)", 147)])
@pytest.mark.slow
def test_random_hue_games_last_as_long_as_an_independent_program_found(game, turns):
    assert pipworks.random_games(
        pipworks.load(game), 40_000, seed=1
    ).turns / 40_000 == pytest.approx(turns, abs=2)


@pytest.mark.slow
def test_random_movers_games_last_as_long_as_under_the_readable_rules():
    game = pipworks.load("movers")
    lengths = [random_record(game, seed, 20_000).ply for seed in range(400)]
    error = np.std(lengths) / 20
    assert pipworks.random_games(game, 20_000, seed=1).turns / 20_000 == pytest.approx(
        np.mean(lengths), abs=3.5 * error
    )


@pytest.mark.parametrize("game", one_option_changed(), ids=short_id)
def test_a_seed_gives_the_same_games_on_any_number_of_threads(game):
    played = pipworks.random_games(game, 81, seed=1)
    assert (
        played
        == pipworks.random_games(game, 81, seed=1, threads=3)
        != pipworks.random_games(game, 81, seed=-1)
    )
    assert played.light + played.dark + played.draws + played.unfinished == played.games == 81


def test_no_roll_enters_through_a_12():
    start = pipworks.load(STUCK).start()
    assert pipworks.perft(start, 1) == len(start.rolls())
    for roll, _ in start.rolls():
        check_movers(start.with_roll(roll))


def test_a_game_that_cannot_end_is_unfinished_and_no_draw():
    played = pipworks.random_games(pipworks.load(STUCK), 2, seed=1)
    assert (played.turns, played.unfinished, played.draws) == (40_000, 2, 0)


def test_kernels_run_with_nowhere_to_cache_them(tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    (tmp_path / "kernels.py").write_text(
        "from pipworks.core.compiled.jit import entry\nprint(entry(lambda number: 2 * number)(21))"
    )
    nowhere = {"PIPWORKS_CACHE": str(tmp_path / "cache")}
    assert run(tmp_path / "kernels.py", command=[sys.executable], **nowhere).stdout == "42\n"
    assert list(tmp_path.rglob("*.nb?")) == []


@pytest.mark.parametrize(
    "call",
    [
        lambda game: pipworks.perft(game, 1),
        lambda game: pipworks.perft(game.start(), -1),
        lambda game: pipworks.perft(game.start(), 10**6),
        lambda game: pipworks.random_games("hue", 1),
        lambda game: pipworks.random_games(game, 1.5),
        lambda game: pipworks.random_games(game, 1, threads=0),
        lambda game: pipworks.hints(game.start(), 0),
        lambda game: pipworks.review(game),
    ],
)
def test_a_bad_argument_never_reaches_a_kernel(call):
    with pytest.raises(pipworks.PipworksError):
        call(pipworks.load("hue"))
