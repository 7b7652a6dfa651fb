import pytest
from hypothesis import given, settings

import pipworks
from pipworks.coach.reasons import against, in_favour
from pipworks.coach.review import judge
from pipworks.coach.threats import threats
from pipworks.core.contracts.coaching import NO_SHORT_REASON
from pipworks.games import KITS
from tests.coach.audit import CLAIMS, due, replay, replay_hint, replay_turn, weak_game
from tests.coach.claims import Said
from tests.support.games import positions

HUE, MOVERS = pipworks.load("hue(size=6)"), pipworks.load("movers")


def hue(ranks, pool="0000000"):
    return HUE.parse(f"{ranks} L {pool} 0")


@pytest.mark.parametrize(
    ("game", "games", "turns"),
    [("hue(size=6)", 2, 50), ("hue-short", 2, 30), ("movers", 2, 100), ("movers-short", 1, 16)],
)
def test_nine_verdicts_in_ten_are_concrete_and_none_is_false(game, games, turns):
    topics = []
    for seed in range(games):
        record = weak_game(pipworks.load(game), seed, turns)
        for position, turn in zip(due(record), pipworks.review(record), strict=True):
            assert bool(turn.why) == bool(turn.label)
            if turn.label:
                replay_turn(position, turn)
                topics.append(turn.topic)
    assert topics.count(NO_SHORT_REASON) <= len(topics) / 10 + 1 > 1
    assert {*topics} <= {NO_SHORT_REASON, *KITS[record.game.name].coaching.habits}


@settings(max_examples=12)
@given(positions())
def test_hints_and_threats_are_true_under_any_options(position):
    replay_hint(position, pipworks.hints(position, 1)[0])
    for threat in threats(position):
        CLAIMS[position.game.name].check_threat(position, threat)


@pytest.mark.parametrize(
    ("position", "move", "topic", "why"),
    [
        (
            hue(".B2D2D2../....../....../....../.G3..../.L2..L2L2"),
            "b2-c2+",
            "material",
            "This leaves your influence die on b1 to the blue 2 on b6.",
        ),
        (
            hue("D1...../....../....../....../B2...../L2....."),
            "a2-b2",
            "ending",
            "This misses a2xa6, which takes Dark's influence die on a6, and you win.",
        ),
        (
            MOVERS.parse("a1,c3,c3,c3 s,s b2,c3,c3,c3 s,s a1:a2 a1:b2 DM 43"),
            "1xb2",
            "home",
            "This misses 1-a2-b2-c3, which brings piece 1 home, and wins.",
        ),
    ],
)
def test_a_plain_fault_gets_a_plain_reason(position, move, topic, why):
    reason = against(position, KITS[position.game.name].notation.parse_move(move), None)
    turn = judge(position, move)
    assert turn.topic == topic
    assert turn.why.replace("a2xa6+", "a2xa6") == why
    assert turn.better not in turn.fault == reason.why


@pytest.mark.parametrize(
    "lie",
    [
        "This leaves your influence die on f1 to the blue 2 on b6.",
        "This leaves your influence die on b1 to the blue 3 on b6.",
        "This leaves Dark's influence die on b1 to the blue 2 on b6.",
        "Dark's next promotion, b6xb1, takes your influence die on b1.",
        "This threatens Dark's influence die on d6.",
        "This is a weak move.",
    ],
)
def test_the_replay_catches_a_false_claim(lie):
    said = Said(hue(".B2.D3D3./....../....../....../.L1..../.L1...L1"), "b2-c2+", ("b6xb1",))
    replay(said, "This leaves your influence die on b1 to the blue 2 on b6.")
    with pytest.raises(AssertionError):
        replay(said, lie)


def test_a_violet_is_planted_only_where_its_player_holds_it_or_is_the_first_who_can():
    position = hue("..D1D1../....../....../....../....../..L1L1..", "8888888")
    move = KITS["hue"].notation.parse_move
    why = against(position, move("G@e1"), move("V@a1")).why
    assert why == (
        "This misses V@a1, which plants a violet on a1: "
        "one more pip for your influence die on c1 would make it yours, sphere and all."
    )
    said = Said(position, "G@e1", (), "V@a1")
    replay(said, why)
    with pytest.raises(AssertionError):
        replay(said, why.replace("c1", "d1"))
    held = in_favour(position, move("V@b1")).why
    assert held == "This plants a violet on b1, where it casts a sphere for you."
    assert "plants" not in in_favour(position, move("V@a3")).why
    contested = hue("....../....../....../D1...../....../..L1L1..", "8888888")
    assert "plants" not in in_favour(contested, move("V@a1")).why


def test_a_hit_is_counted_only_with_a_roll_that_can_be_played_out():
    position = MOVERS.parse("c3,c3,e2,c3 d1,c1 c4,c3,c3,c3 c4,b4 a1:a2,d2:e2 - LM -")
    (threat, *_) = (text for text in threats(position) if "hit" in text)
    CLAIMS["movers"].check_threat(position, threat)
    with pytest.raises(AssertionError):
        CLAIMS["movers"].check_threat(
            position, "The Dark Builder can hit your piece 1 on c4 with 19 rolls in 36."
        )
