import dataclasses
from collections import Counter

import pytest
from hypothesis import assume, given, settings

import pipworks
from pipworks.games import kit_of
from pipworks.games.movers.rules.seats import SLOTS
from tests.support.games import any_options, positions, texts

HOME = "c3,c3,c3"


def setup(seat, roll, dm="s", lb="s,s", lm="s,s,s,s", bridges="-", walls="-", **options):
    """Dark's Mover has one piece to play, and three at home."""
    text = f"{dm},{HOME} {lb} {lm} s,s {bridges} {walls} {seat} {roll}"
    return pipworks.load("movers", **options).parse(text)


def test_m1_m2_dark_opens_a_two_and_a_one_singly_or_as_a_sum():
    position = pipworks.load("movers").start().with_roll("21")
    assert texts(position.moves()) == ["1-d4", "2-e2", "3-e1"]
    assert position.play("1-e3-d4") == position.play("1-d4")


def test_m3_each_team_acts_twice_running():
    position, order = pipworks.load("movers(first=light)").start(), []
    for _ in range(5):
        order.append(position.seat)
        position = position.with_roll("63")
        position = position.play(position.moves()[0])
    assert order == ["LM", "DB", "DM", "LB", "LM"]


def test_m4_all_twelve_pieces_may_share_a_hexagon():
    position = pipworks.load("movers").parse("b2,b2,b2,b1 b2,b2 b2,b2,b2,b2 b2,b2 - - DM 22x1")
    assert str(position.play("4-b2")).count("b2") == 12


def test_m5_a_roll_is_played_as_both_dice_the_sum_or_the_pair():
    assert texts(setup("DM", "41", dm="d2").moves()) == ["1-c3", "1-c3-d2", "1-d1", "1-e1", "1=e1"]


def test_m6_a_double_takes_up_to_the_big_die_unless_exact():
    assert texts(setup("DM", "22x3", dm="b1").moves()) == ["1-b2", "1-b2-b3", "1-b2-b3-b4"]
    assert texts(setup("DM", "22x3", dm="b1", doubles="exact").moves()) == ["1-b2-b3-b4"]


def test_m6_the_odds_are_exact():
    odds = dict(pipworks.load("movers").start().rolls())
    assert Counter(odds.values()) == {1 / 18: 15, 1 / 216: 36}
    assert (odds["63"], odds["33x2"]) == (1 / 18, 1 / 216)


def test_m7_half_a_roll_is_never_played():
    assert texts(setup("DM", "62", dm="a1").moves()) == ["pass"]


def test_m8_a_mover_crosses_bridges_for_free_and_a_builder_ignores_markers():
    assert "1-a2-a3" in texts(setup("DM", "22x1", dm="a1", bridges="a1:a2").moves())
    builder = setup("LB", "22x1", lb="a1,s", bridges="a2:a3", walls="a1:a2")
    assert [move for move in texts(builder.moves()) if move[0] == "1"] == ["1-a2"]


def test_m9_a_break_is_the_whole_turn():
    after = setup("DM", "21", dm="a1", walls="a1:b2").play("1xb2")
    assert str(after) == f"a1,{HOME} s,s s,s,s,s s,s - - LB -"


def test_m10_a_builder_captures_on_its_way_unless_only_on_landing():
    assert str(setup("LB", "22x2", dm="a2", lb="a1,s").play("1-a2-a3")).startswith("s,")
    landing = setup("LB", "22x2", dm="a2", lb="a1,s", captures="landing")
    assert str(landing.play("1-a2-a3")).startswith("a2,")


def test_m11_no_builder_enters_the_centre():
    with pytest.raises(pipworks.IllegalMoveError, match="Builders may not enter the centre"):
        setup("LB", "22x2", lb="c2,s").play("1-c3-c4")


def test_m12_a_piece_must_end_on_the_centre_unless_any_step_counts():
    assert setup("DM", "32", dm="c2").play("1-c3-d3").result is None
    won = setup("DM", "32", dm="c2", centre="any-step").play("1-c3")
    assert (won.result, won.seat) == (pipworks.Result("dark", "all home"), "LB")


def test_a_position_with_countless_paths_lists_twelve_moves():
    text = "c5,b2,e2,c3 b2,d3 e2,s,s,a2 b1,b1 a2:a3,a2:b2,a3:b3,a3:b4,b2:b3 d1:e1 DM 55x6"
    assert len(pipworks.load("movers").parse(text).moves()) == 12


def test_a_board_of_equal_numbers_lists_its_moves_without_walking_every_path():
    board = dataclasses.replace(
        pipworks.load("movers(board=large)").options["board"], sides=(3,) * 6
    )
    position = pipworks.load("movers", board=board).parse("e4,s,s,s d4,s s,s,s,s s,s - - DM 33x6")
    assert sum(str(move)[0] == "1" for move in position.moves()) == 61


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1-b2-c3", "a wall stands between a1 and b2"),
        ("1-b1", "all dice must be played: at b1 the 3 is still left"),
        ("1-b1-b2", "going from b1 to b2 takes 2 or the pair 5|2, but the dice left give 3"),
        ("1-b1-c2-d2", "the roll is used up at c2"),
        ("1-a2-a1-b1-c2", "one run over bridges may not come back to a1"),
        ("1-c1", "c1 is not next to a1"),
        ("1-f1", "there is no f1 on this board"),
        ("1=a2", "there is already a bridge between a1 and a2"),
        ("1=b1", "a bridge is left only by playing two different dice as the pair"),
        ("1-a2-b2=c3", "no bridge may border the centre"),
        ("1xa2", "the Dark Mover breaks walls, and there is no wall between a1 and a2"),
        ("2-c2", "piece 2 is home, and plays no more"),
        ("5-a2", "the Dark Mover has pieces 1 to 4, and no 5"),
        ("pass", "the roll must be played if it can be"),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    with pytest.raises(pipworks.IllegalMoveError) as refusal:
        setup("DM", "43", dm="a1", bridges="a1:a2", walls="a1:b2").play(move)
    assert str(refusal.value).startswith(reason)


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (setup("DM", "21"), "1-a1", "this piece enters the board at d4 or e3, not a1"),
        (setup("DM", "63"), "1=d4", "no bridge can be left on the way in from a notch"),
        (setup("DM", "21", walls="d4:e3"), "1xd4", "a piece in its notch cannot break a wall"),
        (
            setup("DM", "54", dm="a1", walls="a1:b2"),
            "1xb2",
            "takes 3 or 6, and the roll gives 5, 4 or 9",
        ),
        (setup("DM", "22x3", dm="b1", doubles="exact"), "1-b2", "still needs 2 more steps by 2"),
        (setup("DM", "32", dm="c2", centre="any-step"), "1-c3-d3", "home as soon as it enters c3"),
        (setup("DM", "-"), "1-d4", "DM must roll before playing"),
    ],
)
def test_other_illegal_moves_say_why(position, move, reason):
    with pytest.raises(pipworks.IllegalMoveError, match=reason):
        position.play(move)


def test_a_roll_is_given_once():
    with pytest.raises(pipworks.IllegalMoveError, match="already rolled 63"):
        setup("DM", "63").with_roll("21")


@pytest.mark.parametrize(
    ("roll", "reason"), [("73", "not a roll"), ("33", "needs its big die"), ("63x2", "no double")]
)
def test_a_malformed_roll_is_a_different_error(roll, reason):
    with pytest.raises(pipworks.ParseError, match=reason):
        setup("DM", "-").with_roll(roll)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("s,s,s s,s s,s,s,s s,s - - DM -", "DM has 4 pieces"),
        ("s,s,s,f1 s,s s,s,s,s s,s - - DM -", "DM4 is on 'f1'"),
        ("s,s,s,s s,c3 s,s,s,s s,s - - DM -", "LB2 is on the centre"),
        ("c3,c3,c3,c3 s,s c3,c3,c3,c3 s,s - - DM -", "both teams"),
        ("s,s,s,s s,s s,s,s,s s,s a1:a3 - DM -", "not between two neighbouring hexagons"),
        ("s,s,s,s s,s s,s,s,s s,s - b2:c3 DM -", "the wall b2:c3 borders the centre"),
        ("s,s,s,s s,s s,s,s,s s,s a1:a2 a2:a1 DM -", "a1:a2 holds both"),
        ("s,s,s,s s,s s,s,s,s s,s - - DMM -", "Did you mean 'DM'"),
        ("s,s,s,s s,s s,s,s,s s,s - - DM", "8 fields"),
    ],
)
def test_a_malformed_position_names_the_place_and_the_cause(text, reason):
    with pytest.raises(pipworks.ParseError, match=reason):
        pipworks.load("movers").parse(text)


def accepted_paths(position, text, place):
    """Every accepted way to go on from a text, found by trying each neighbour in turn."""
    for target in position.game.terrain.crossings[place]:
        for sign in "-=x" if len(text) == 1 else "-=":
            longer = text + sign + target
            try:
                yield longer, position.play(longer)
            except pipworks.IllegalMoveError as refusal:
                if "must be played" not in str(refusal):
                    continue
            if sign != "x":
                yield from accepted_paths(position, longer, target)


@pytest.mark.slow
@settings(max_examples=250)
@given(positions(any_options("movers")))
def test_the_list_holds_the_best_text_for_each_result_of_any_accepted_path(position):
    assume(len(position.bridges) < 4 or (position.roll.big or 0) < 3)
    assume(len(position.bridges) < 12)  # More, as `building=any` brings, make too many paths.
    best = {}
    for number, slot in enumerate(SLOTS[position.seat], 1):
        for text, after in accepted_paths(position, str(number), position.place_of(slot)):
            best[after] = min(best.get(after, text), text, key=lambda each: (len(each), each))
    assert texts(position.moves()) == (sorted(best.values()) or ["pass"])


def test_a_move_is_told_with_its_marker_and_capture():
    position = setup("LB", "52", dm="a2", lb="a1,s")
    kit = kit_of(position.game)
    assert kit.narration.narrate(position, kit.notation.parse_move("1=a2")) == (
        "Light Builder moves piece 1 to a2. It leaves a wall between a1 and a2. "
        "This captures Dark Mover 1 on a2."
    )


def test_a_builder_let_into_the_centre_captures_nothing_there_and_plays_on():
    game = pipworks.load("movers(builders_in_centre=true,centre=any-step)")
    position = game.parse("c3,c3,c4,s c2,s s,s,s,s s,s - - LB 22x2")
    assert str(position.play("1-c3")).startswith("c3,c3,c4,s c3,s ")
    assert str(position.play("1-c3-c4")).startswith("c3,c3,s,s c4,s ")
    assert "1-c4" in texts(game.parse("c3,c3,c4,s c3,s s,s,s,s s,s - - LB 22x1").moves())
    effects = kit_of(game).narration.effects(position, "1-c3")
    assert [each.kind for each in effects] == ["moved"]
    with pytest.raises(pipworks.IllegalMoveError, match="all dice must be played"):
        game.parse("c3,c3,c4,s c2,s s,s,s,s s,s - - LB 21").play("1-c3")


def test_the_sum_breaks_no_marker_where_a_single_die_must():
    assert "1xd3" in texts(setup("DM", "31", dm="e2", walls="d3:e2", breaking="die").moves())
    assert "1xd2" in texts(setup("DM", "42", dm="e2", walls="d2:e2").moves())
    with pytest.raises(pipworks.IllegalMoveError, match="gives 4 or 2, as the sum does not count"):
        setup("DM", "42", dm="e2", walls="d2:e2", breaking="die").play("1xd2")


def test_building_after_any_play_marks_the_last_gap_crossed_with_the_dice():
    def marking(roll, **more):
        position = setup("DM", roll, dm="e1", building="any", **more)
        return [move for move in texts(position.moves()) if "=" in move]

    assert marking("21") == ["1-d2=d3", "1-e2=d3"]
    assert marking("22x2") == ["1-e2=e3", "1=e2"]
    assert marking("22x2", doubles="exact") == ["1-e2=e3"]
    assert marking("22x1", bridges="d3:e2") == ["1=e2", "1=e2-d3"]
    with pytest.raises(pipworks.IllegalMoveError, match="only in the last gap"):
        setup("DM", "21", dm="e1", building="any").play("1=d2-d3")


@pytest.mark.parametrize(
    ("first", "start"),
    [("dark", "s,s,s,s s,s s,a1,s,s s,s - - DM -"), ("light", "s,e2,s,s s,s s,s,s,s s,s - - LM -")],
)
def test_a_head_start_goes_to_the_mover_who_plays_second(first, start):
    assert str(pipworks.load("movers", first=first, head_start=True).start()) == start
