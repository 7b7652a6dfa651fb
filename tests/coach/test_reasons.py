from dataclasses import replace
from string import Formatter

import pytest
from hypothesis import given, settings

import pipworks
from pipworks.coach.chances import at_level
from pipworks.coach.findings import Finding
from pipworks.coach.reasons import DEEPER, against
from pipworks.coach.review import judge
from pipworks.coach.threats import threats
from pipworks.core.contracts.coaching import NO_SHORT_REASON, Fault, Reason
from pipworks.games import KITS
from tests.coach.audit import CLAIMS, due, replay_hint, replay_turn, share_of_the_loss, weak_game
from tests.support.games import positions

HUE, MOVERS = pipworks.load("hue(size=6)"), pipworks.load("movers")
move_of = KITS["hue"].notation.parse_move


def hue(ranks, pool="0000000"):
    return HUE.parse(f"{ranks} L {pool} 0")


ON_THE_FILE = hue(".B2D2D2../....../....../....../.G3..../.L2..L2L2")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "games", "turns"),
    [("hue(size=6)", 3, 60), ("hue-short", 1, 40), ("movers", 2, 100), ("movers-short", 2, 30)],
)
def test_most_verdicts_have_a_reason_and_none_is_false(game, games, turns):
    topics = []
    for seed in range(games):
        record = weak_game(pipworks.load(game), seed, turns)
        for position, turn in zip(due(record), pipworks.review(record), strict=True):
            assert turn.why or not turn.label
            if turn.why:
                replay_turn(position, turn)
                topics.append(turn.topic)
    assert topics.count(NO_SHORT_REASON) < len(topics) / 2
    assert {*topics} <= {NO_SHORT_REASON, *KITS[record.game.name].coaching.plans}


@pytest.mark.slow
def test_the_reasons_for_blunders_pass_a_deeper_search():
    shares = []
    for rating in (500, 900):
        record = weak_game(HUE, 1, 80, rating)
        for position, turn in zip(due(record), pipworks.review(record, rating), strict=True):
            if turn.verdict == "blunder":
                is_shared, level = replay_turn(position, turn), at_level(HUE, rating)
                shares.append(is_shared and share_of_the_loss(position, turn, is_shared, level))
    assert sum((share or 0) >= 0.5 for share in shares) >= 0.75 * len(shares) >= 3


def test_the_audit_refuses_a_fact_that_a_good_move_shares():
    turn = judge(ON_THE_FILE, "b2-c2+")
    assert share_of_the_loss(ON_THE_FILE, turn, replay_turn(ON_THE_FILE, turn), float) > 0.5
    assert share_of_the_loss(ON_THE_FILE, turn, lambda move: "+" in str(move), float) < 0.5


def test_a_fact_that_fails_gives_way_to_the_next_and_with_none_the_reason_lies_deeper(monkeypatch):
    kit, played = KITS["hue"], move_of("b2-c2+")
    idle = Fault(Reason((), "grow", "This promotes."), lambda move: "+" in str(move))
    real = Fault(Reason((), "shield", "This leaves the file."), lambda move: "b2-c2" in str(move))
    for faults, why in (([idle, real], real.reason.why), ([idle], DEEPER)):
        coaching = replace(kit.coaching, faults=lambda *_, faults=faults: faults)
        monkeypatch.setitem(KITS, "hue", replace(kit, coaching=coaching))
        reason = against(ON_THE_FILE, played, move_of("b1+"))
        assert reason.why == why
    assert (reason.is_explained, reason.line[0][:5]) == (False, "b6xb1")


def test_of_two_pieces_on_a_hexagon_one_is_not_called_safe_while_the_other_is_not():
    position = MOVERS.parse("s,e1,c3,s c2,d1 c1,c3,c3,s a1,a1 - a1:a2 DM 41")
    turn = judge(position, "4-e1", 500)
    assert turn.label
    assert "no roll to capture it" not in turn.why
    replay_turn(position, turn)


def test_a_hint_of_two_sentences_is_replayed_whole():
    position = HUE.parse("....../..D3D3../.D3D3.../.L3L5Y2../..L3G1L2./...... L 8877888 0")
    (hint,) = pipworks.hints(position, 1)
    assert hint.why.endswith("the pool is down to 7.")
    replay_hint(position, hint)


@settings(max_examples=12)
@given(positions())
def test_hints_and_threats_are_true_under_any_options(position):
    replay_hint(position, pipworks.hints(position, 1)[0])
    for threat in threats(position):
        CLAIMS[position.game.name].check_threat(position, threat)


@pytest.mark.parametrize(
    ("position", "move", "topic", "fault", "spots"),
    [
        (
            ON_THE_FILE,
            "b2-c2+",
            "shield",
            "This opens a line for Dark's blue 2 on b6, which can now slide along it and take "
            "your influence die on b1.",
            {"b1", "b6"},
        ),
        (
            hue("B3D2..../....../....../....../.....I2/L1...L2.", "8888778"),
            "e1+",
            "take",
            "This misses a chance to end the game by taking Dark's influence die on b6.",
            {"b6"},
        ),
        (
            pipworks.load("hue").start().play("V@g1").play("f7-f6+").play("f2-g2+"),
            "d7-d6+",
            "violets",
            "This spends a turn on a die that could wait, while the race for violets cannot: each "
            "is one more sphere, and the pool has only 7 for both players.",
            set(),
        ),
        (
            MOVERS.parse("a1,c3,c3,c3 s,s b2,c3,c3,c3 s,s a1:a2 a1:b2 DM 43"),
            "1xb2",
            "home",
            "This misses a chance to bring your last piece home and win.",
            set(),
        ),
    ],
)
def test_a_plain_fault_gets_a_plain_reason(position, move, topic, fault, spots):
    played = KITS[position.game.name].notation.parse_move(move)
    veiled = against(position, played, None, at_level(position.game))
    turn = judge(position, move)
    assert (turn.topic, turn.fault, {*turn.fault_spots}) == (topic, fault, spots)
    assert (veiled.why, veiled.spots, veiled.better_line) == (fault, turn.fault_spots, ())
    assert turn.why.count(".") == 2
    assert Finding.of(turn).advice.startswith(turn.why)
    replay_turn(position, turn)


@pytest.mark.parametrize(
    ("game", "position", "move", "topic", "words"),
    [
        (
            "hue",
            "..D1D1D1D1../..D1D1D1D1../......../......../......../....V1.../..L1L1L1L1../"
            "..L1L1L1L1.. D 8888887 0",
            "d7-d6+",
            "violets",
            "nobody controls that square yet",
        ),
        (
            "hue",
            "...D2.D1../..D2.D2D1../...D3.O1../...D3D3.../..Y4L4.L3../......../..L2L1L1.../"
            "...L1L1L1.. L 8778888 0",
            "f4-e4+",
            "control",
            "when you could win control of the yellow 4 on c4",
        ),
        (
            "hue(size=6)",
            "....D3./....../..D3D3../.D4L4L4Y2./.L2L2R3../...... L 7878888 0",
            "B@e1",
            "block",
            "a safe square for a violet",
        ),
        (
            "hue(size=6)",
            "Y1...../...D4D3./....D3./..D4L5L3./..L2.I2./..L2.R1. L 7878878 0",
            "e1xe2+",
            "control",
            "your capturing die changes sides",
        ),
        (
            "movers",
            "s,c2,c3,d1 d2,d2 a1,s,s,s c4,e2 - e1:e2 DM 41",
            "2-c1",
            "ring",
            "piece on c2 away",
        ),
        (
            "hue(size=6)",
            "Y1...D2./...D4../....D3./..D4L5L3./..L2.I2./..L2... L 8878878 0",
            "R@e1",
            "control",
            "spread your influence",
        ),
        (
            "hue(size=6)",
            "Y1...D2./.D2..../..D3.D3./...L3L3./..L2.../..L2..I1 L 8878878 0",
            "d3-d2+",
            "advance",
            "back towards your own side",
        ),
        ("movers", "c3,s,b2,s e2,d3 s,b2,c3,s b1,s - - LM 52", "4-a3-a2", "bridges", "either end"),
        ("movers", "c3,s,c3,s e2,e3 s,b2,c3,a2 b1,c4 - - LM 41", "2-a2", "bridges", "same hexagon"),
        ("movers", "c3,s,c3,s e2,d2 s,a2,c3,b3 c1,c4 - - LM 41", "2-b2-a2", "home", "no bridge"),
        ("movers", "s,d3,e2,s c4,s s,s,b3,s d1,s - - LB 52", "1-c5", "stalk", "right beside a"),
        (
            "movers",
            "c3,d2,c3,c3 b1,e2 c3,c3,b3,a2 c1,c1 a3:b3,d2:e2 a2:a3,c1:d1 DM 21",
            "2-e2",
            "safe",
            "out and back in",
        ),
        ("movers", "e3,s,s,c1 d4,d1 b1,a3,s,s e1,c4 - - DB 42", "2-c5-d4", "stalk", "piece on a3"),
        (
            "movers",
            "e2,e3,e2,d3 a1,c2 c3,s,s,a2 b1,b1 - b1:b2 DM 63",
            "4-c3",
            "bridges",
            "follow it",
        ),
        (
            "movers",
            "b4,c3,s,e1 e3,d1 s,c3,c3,s d2,s c4:d3 c5:d4 LB 32",
            "1-e2",
            "hit",
            "on the way",
        ),
        (
            "hue(size=6)",
            "....../..Y2D2../.D3D3L4D3./.L3L3.R2./....../....L1. L 7878888 0",
            "e3xe4+",
            "control",
            "same move without the promotion",
        ),
        (
            "hue(size=6)",
            "..D2D1../....../.D3..../....D4./...B2L3./.L2.L3L1. D 8888788 0",
            "d6-d5+",
            "freeze",
            "leaves your influence die on d5 under attack",
        ),
        (
            "hue(size=6)",
            ".D1D1.../...D2D2./....../....../...L2L2I1/.L1L1... D 8888878 0",
            "G@e6",
            "shield",
            "can take it next turn. It also makes no capture",
        ),
    ],
)
def test_a_reason_gives_its_cause_under_a_heading_that_fits(game, position, move, topic, words):
    start = pipworks.load(game).parse(position)
    turn = judge(start, move, 500 if game == "movers" else 900)
    assert turn.topic == topic
    assert words in turn.why
    replay_turn(start, turn)


def test_a_piece_that_is_named_in_its_notch_lights_up_there():
    position = MOVERS.parse("s,d3,e2,s c4,s s,s,b3,s d1,s - - LB 52")
    turn, spots = judge(position, "1-c5", 500), KITS["movers"].display.scene(position).spots
    assert "Builder 2 from its notch" in turn.why
    assert position.place_of(5) in {*turn.spots} <= {spot.key for spot in spots}


def test_a_line_stops_when_the_die_is_taken():
    assert [step[:5] for step in judge(ON_THE_FILE, "b2-c2+").line] == ["b6xb1"]


def test_a_die_that_is_left_hanging_is_the_same_standing_fault():
    position = hue(".D1D1.D1./....../...D3.I2/.B1..../..L2L2../.L1.L2..", "8888778")
    reasons = [against(position, move_of(move), None) for move in ("B@e1", "G@e1")]
    assert reasons[0].standing == reasons[1].standing == "d2"


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("on b1", "on f1"),
        ("blue 2", "blue 3"),
        ("your influence", "Dark's influence"),
        ("opens", ""),
    ],
)
def test_the_replay_catches_a_false_claim(true, false):
    turn = judge(ON_THE_FILE, "b2-c2+")
    lie = {name: getattr(turn, name).replace(true, false) for name in ("why", "fault")}
    with pytest.raises(AssertionError):
        replay_turn(
            ON_THE_FILE,
            replace(turn, spots=(*turn.spots, "f1"), fault_spots=("b6", "b1", "f1"), **lie),
        )


@pytest.mark.parametrize("name", KITS)
def test_every_sentence_is_whole_has_named_blanks_and_can_be_audited(name):
    claims = CLAIMS[name]
    words = claims.WORDS
    assert {*words.FAULTS} == {*claims.FAULTS}
    extras = [table for table in ("SECOND_FAULTS", "LESSONS") if hasattr(words, table)]
    assert all({*getattr(words, table)} == {*getattr(claims, table)} for table in extras)
    for table in ("FAULTS", "REMEDIES", "MERITS", "THREATS", *extras):
        for sentence in getattr(words, table).values():
            blanks = [blank for _, blank, _, _ in Formatter().parse(sentence) if blank is not None]
            assert sentence.endswith(".")
            assert all(blank.isidentifier() for blank in blanks)


def test_a_capture_is_counted_only_with_a_roll_that_can_be_played_out():
    position = MOVERS.parse("c3,c3,e2,c3 d1,c1 c4,c3,c3,c3 c4,b4 a1:a2,d2:e2 - LM -")
    (threat, *_) = (text for text in threats(position) if "capture" in text)
    CLAIMS["movers"].check_threat(position, threat)
    with pytest.raises(AssertionError):
        CLAIMS["movers"].check_threat(
            position, "Dark can capture your piece on c4 with 19 rolls in 36."
        )
