import itertools
from collections import Counter

import pytest
from hypothesis import given, settings

import pipworks
from pipworks.games import kit_of
from pipworks.games.hue.rules.grid import SQUARE_NAMES, SQUARES
from tests.support.games import any_options, positions, texts


def setup(dice, pool="0000000", quiet=0, **options):
    """Light to play on 6×6, with dice written as `a1=L2 b2=R1`."""
    placed = dict(word.split("=") for word in dice.split())
    ranks = ("".join(placed.get(f"{file}{rank}", ".") for file in "abcdef") for rank in "654321")
    return pipworks.load("hue", size=6, **options).parse(f"{'/'.join(ranks)} L {pool} {quiet}")


def dice_of(position):
    return {SQUARE_NAMES[square]: str(die) for square, die in position.dice().items()}


def owner(position, square):
    return position.owners[SQUARES[square]]


def test_h1_the_small_board_starts_with_one_home_row():
    assert Counter(dice_of(pipworks.load("hue(size=6)").start()).values()) == {"L1": 4, "D1": 4}


def test_h2_a_diagonal_neighbour_is_two_steps_away_unless_distance_is_king():
    assert owner(setup("a1=L1 b2=R1 f6=D1"), "b2") == "."
    assert owner(setup("a1=L2 b2=R1 f6=D1"), "b2") == "L"
    assert owner(setup("a1=L1 b2=R1 f6=D1", distance="king"), "b2") == "L"


def test_h3_an_outnumbered_influence_die_stays_its_owners():
    assert "a1+" in texts(setup("a1=L1 c1=D6 a3=D6").moves())


def test_h4_control_passes_along_a_chain_of_violets():
    assert owner(setup("a1=L1 b1=V1 c1=V1 d1=R1 f6=D1"), "d1") == "L"


def test_h4_violets_that_keep_changing_hands_belong_to_nobody():
    position = setup("a1=L1 b1=V1 c1=V1 d1=D1")
    assert (owner(position, "b1"), owner(position, "c1")) == (".", ".")
    with pytest.raises(pipworks.IllegalMoveError, match="recount of the violets never settles"):
        position.play("b1+")


def test_h5_promotion_follows_the_attack_unless_the_house_rule_puts_it_first():
    dice = "a1=L2 b1=B1 b4=R2 f6=D1"
    assert "b1xb4+" not in texts(setup(dice).moves())
    moves = texts(setup(dice, promotion="before").moves())
    assert ("b1xb4+" in moves, "b1xb4" in moves) == (True, False)


@pytest.mark.parametrize(
    ("attacker", "defender", "wins"),
    [
        ("Y3", "B3", True),
        ("Y3", "B4", False),
        ("R3", "B4", True),
        ("Y6", "G6", False),
        ("R6", "G6", True),
        ("V6", "R1", False),
    ],
)
def test_h6_combat(attacker, defender, wins):
    assert ("b1xc1" in texts(setup(f"a1=L1 b1={attacker} c1={defender} f6=D1").moves())) == wins


def test_h7_h10_taking_your_own_last_influence_die_loses():
    assert setup("a1=L1 b1=R1 f6=D1").play("b1xa1").result == pipworks.Result("dark", "elimination")


def test_h8_a_captured_die_returns_to_the_pool_only_by_house_rule():
    dice = "a1=L1 b1=R1 c1=B1 f6=D1"
    assert " 0000000 " in str(setup(dice).play("b1xc1"))
    assert " 0000100 " in str(setup(dice, captured="pool").play("b1xc1"))


def test_h9_a_blast_takes_weak_straight_neighbours_and_sets_off_no_other():
    after = setup("a1=L6 c3=O2 c4=O1 c5=R1 b3=G2 d3=Y2 d4=B1 f6=D1").play("c3*")
    assert set(dice_of(after)) == {"a1", "c5", "b3", "d4", "f6"}


def test_h11_a_blast_that_takes_both_last_dice_draws():
    position = setup("a1=L1 b1=O1 c1=D1 a2=V2")
    assert position.play("b1*").result == pipworks.Result(None, "elimination")


def test_h12_the_hundredth_quiet_turn_draws_and_a_promotion_starts_the_count_again():
    position = setup("a1=L1 f6=D1", quiet=99)
    assert position.play("a1-a2").result == pipworks.Result(None, "quiet limit")
    assert str(position.play("a1-a2+")).endswith(" 0")


def test_a_pass_is_legal_only_with_nothing_else_to_do():
    assert texts(setup("a1=L6 f6=D1", influence_moves=False).moves()) == ["pass"]


@pytest.mark.parametrize(
    ("move", "options", "reason"),
    [
        ("e4-e3", {}, "Dark controls e4, 2 spheres to 1"),
        ("a6+", {}, "nobody controls a6, as no player's sphere covers it"),
        ("e3+", {}, "nobody controls e3, with 1 sphere each"),
        ("e5+", {}, "e5 is Dark's influence die, and it is Light's turn"),
        ("f1+", {}, "there is no die on f1"),
        ("R@g1", {}, "there is no g1 on the 6×6 board"),
        ("R@c2", {}, "the blue 2 on c2 is in the way: place on an empty square"),
        ("V@f1", {}, "the pool has no violet dice left"),
        ("c2*", {}, "only orange blasts, not the blue 2 on c2"),
        ("b2-b1+", {}, "the die on b2 already shows 6, so it cannot be promoted"),
        (
            "c2-d1",
            {},
            "the blue 2 on c2 cannot reach d1: it moves along a rank or file, like a rook",
        ),
        ("c2-a2", {}, "the green 6 on b2 is in the way: dice do not jump"),
        ("c2xb2", {}, "the blue 2 on c2 attacks with 2, and the green 6 on b2 defends with 7"),
        ("c2xc1", {}, "there is nothing to capture on c1: write c2-c1"),
        ("b2-c2", {}, "c2 is occupied: to capture there, write b2xc2"),
        ("c3xc2", {}, "c2 is occupied, and influence dice and violets never capture"),
        ("pass", {}, "you may pass only with no other move, and b2-b3 is one"),
        ("b2xc2", {"own_captures": False}, "you control c2, and this game spares your own dice"),
        ("c3-c4", {"influence_moves": False}, "influence dice may be promoted but not moved"),
    ],
)
def test_an_illegal_move_says_why(move, options, reason):
    position = setup("c3=L3 c2=B2 b2=G6 e4=R1 e3=Y1 e5=D1 f4=D2 a6=O1", pool="1000000", **options)
    with pytest.raises(pipworks.IllegalMoveError) as refusal:
        position.play(move)
    assert str(refusal.value).startswith(reason)


@pytest.mark.parametrize("text", ["", "e4", "L@e4", "R@z9", "e4-e5++", "e4-e5*", "R@e4+"])
def test_a_malformed_move_is_a_different_error(text):
    with pytest.raises(pipworks.ParseError, match="is not a move"):
        pipworks.load("hue").start().play(text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (
            "D1...../....../....../....../L1..... L 8888888 0",
            "has 5 ranks, and this game's board has 6",
        ),
        ("D1..../....../....../....../....../L1..... L 8888888 0", "rank 6 has 5 squares, not 6"),
        ("D1...../....../..R7.../....../....../L1..... L 0000000 0", "rank 4: 'R7' is not a die"),
        ("D1...../....../....../....../....../L1R1.... L 8888888 0", "9 red dice"),
        ("D1D1D1D1D1D1/D1D1D1.../....../....../....../L1..... L 0000000 0", "9 Dark dice"),
        ("D1...../....../....../....../....../L1..... W 8888888 0", "must be L or D, not 'W'"),
        ("D1...../....../....../....../....../L1..... L 888888 0", "the pool must be 7 digits"),
        ("D1...../....../....../....../....../L1..... L 8888888 -1", "must be a whole number"),
        ("D1...../....../....../....../....../L1..... L", "has 4 fields"),
    ],
)
def test_a_malformed_position_names_the_place_and_the_cause(text, reason):
    with pytest.raises(pipworks.ParseError, match=reason):
        pipworks.load("hue(size=6)").parse(text)


@settings(max_examples=25)
@given(positions(any_options("hue")))
def test_of_all_that_can_be_written_exactly_the_listed_moves_are_accepted(position):
    origins = [SQUARE_NAMES[square] for square in position.dice()] + ["h8"]
    written = ["pass", *(f"{colour}@{square}" for colour in "ROYGBIV" for square in SQUARES)]
    written += [origin + sign for origin in origins for sign in "+*"]
    written += map("".join, itertools.product(origins, "-x", SQUARES, ["", "+"]))
    accepted = set()
    for text in written:
        try:
            position.play(text)
        except pipworks.IllegalMoveError:
            continue
        accepted.add(text)
    assert accepted == set(texts(position.moves()))


def test_a_move_is_told_with_its_capture_and_the_control_that_changes():
    position = setup("a1=L3 b1=B2 b5=D1 b6=R1 f6=D1")
    told = kit_of(position.game).narration.narrate(
        position, kit_of(position.game).notation.parse_move("b1xb5+")
    )
    assert told == (
        "Light moves the blue 2 from b1 to b5. This takes the Dark influence 1 on b5. "
        "The die is promoted to 3. Now nobody controls b5 or b6."
    )


def test_under_majorities_an_influence_die_obeys_whoever_covers_it_more():
    position = setup("a1=L1 c1=D6 a3=D6 f6=L1 f5=D1 f4=L1", influence_control="majority")
    assert [owner(position, square) for square in ("a1", "f6", "f5")] == ["D", "D", "L"]
    assert texts(position.moves()) == ["f5+", "f5-e5", "f5-e5+"]
    with pytest.raises(pipworks.IllegalMoveError, match="Dark controls a1, 2 spheres to 0"):
        position.play("a1+")


def test_under_majorities_a_lone_influence_die_is_nobodys_but_still_casts_for_its_colour():
    position = setup("a1=L1 b1=R1 f6=D1", influence_control="majority")
    assert (owner(position, "a1"), owner(position, "b1")) == (".", "L")
    assert not [move for move in texts(position.moves()) if move.startswith("a1")]


def test_sparing_ones_own_dice_never_spares_the_opponents_influence():
    position = setup(
        "a1=L3 a2=L2 b1=R3 c1=D1 f6=D1", influence_control="majority", own_captures=False
    )
    assert owner(position, "c1") == "L"
    assert {"b1xc1", "b1xa1"} & set(texts(position.moves())) == {"b1xc1"}


def test_a_smaller_pool_runs_out_sooner():
    position = pipworks.load("hue(size=6,pool=1)").start().play("R@a3")
    assert str(position).endswith(" D 0111111 0")
    with pytest.raises(pipworks.IllegalMoveError, match="no red dice left"):
        position.play("R@a4")


def test_a_player_may_lose_with_influence_dice_left():
    position = setup("a1=L3 a2=L2 a3=L1 b1=O1 c1=D1 e6=D1 f6=D1", lose_at=2)
    assert position.play("b1xc1").result == pipworks.Result("light", "too few dice")
    assert position.play("b1-b2").result is None
    both = setup("a1=L1 a2=L3 a3=L1 b1=O1 c1=D1 e6=D1 f6=D1", lose_at=2)
    assert both.play("b1*").result == pipworks.Result(None, "too few dice")


@pytest.mark.parametrize(
    ("options", "back_row"),
    [("size=6", ".D1D2D1D1."), ("start_pips=3", "..D3D4D3D3.."), ("start_pips=6", "..D6D6D6D6..")],
)
def test_a_head_start_is_one_pip_on_one_of_darks_dice(options, back_row):
    plain, ahead = (pipworks.load(f"hue({options})", head_start=on).start() for on in (False, True))
    assert str(ahead).split("/") == [back_row, *str(plain).split("/")[1:]]
