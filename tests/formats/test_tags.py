"""A tag that could change a game is read or refused, and the user's own are kept."""

import pytest

import pipworks

GAME = '[Game "hue(size=6)"]\n'
USUAL = str(pipworks.load("hue(size=6)").start())
AFTER = str(pipworks.load("hue(size=6)").start().play("R@c3"))
OTHER = ".D1D1D1D1./....../...B1../..R1.../Y1...../.L1L1L1L1. D 7878788 0"
WON = '[Position "....../....../..O3D1../.L2Y1.../..L3.../...... L 8778888 0"]\n'


def read(tags, moves="R@c3"):
    (record,) = pipworks.parse_records(f"{GAME}{tags}\n\n{moves}\n")
    return record


@pytest.mark.parametrize(
    ("tags", "reason"),
    [
        *((f'[{name} "{OTHER}"]', "Position") for name in ("FEN", "Setup", "Start", "Board")),
        *((f'[{name} "{OTHER}"]', "meant to be Position") for name in ("Postion", "Psoiton")),
        (f'[Positions "{OTHER}"]', "Position"),
        (f'[FEN "{AFTER}"]', "holds a position"),
        ('[fen "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]', "another start"),
        ('[SetUp "1"]', "another start"),
        ('[Start_Position "see the diagram"]', "another start"),
        (f'[Position "{USUAL}"]\n[FEN "{OTHER}"]', "different starts"),
        ('[Reslut "light"]', "meant to be Result"),
        ('[Results "0-1"]', "meant to be Result"),
        ('[Terminaton "time"]', "meant to be Termination"),
        ('[Gmae "hue"]', "meant to be Game"),
        ('[Ligth "Ada"]', "meant to be Light"),
        ('[Dice-Secret "00"]', "meant to be DiceSecret"),
    ],
)
def test_a_tag_that_would_be_ignored_to_the_games_harm_is_refused(tags, reason):
    with pytest.raises(pipworks.RecordError, match=reason):
        read(tags)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("Name", "Ada"), ("Games", "3"), ("Mark", "7"), ("Night", "Monday"), ("Data", "x")),
        *(("Seat", "2"), ("Results", "on the wall"), ("Light2", "Bo"), ("Composition", "mine")),
        *(("Board", "3"), ("Start", "2026-05-03 19:00"), ("SetUp", "0"), ("Black", "Bo")),
        *(("FEN", USUAL), ("FinalPosition", AFTER)),
    ],
)
def test_the_users_own_tags_are_kept_and_what_is_written_still_reads(name, value):
    record = read(f'[{name} "{value}"]')
    assert (record.tags, str(record.positions[0])) == ({name: value}, USUAL)
    record.undo()
    assert next(pipworks.parse_records(str(record))).tags == {name: value}


def test_beside_a_position_tag_another_position_is_only_a_note():
    record = read(f'[SetUp "1"]\n[Position "{USUAL}"]\n[Target "{OTHER}"]')
    assert next(pipworks.parse_records(str(record))).tags == {"SetUp": "1", "Target": OTHER}


def ended(result, termination, moves="R@c3", more=""):
    tags = f'[Light "Ada"]\n[Dark "Ng, Bo"]\n[Result "{result}"]\n[Termination "{termination}"]'
    return read(more + tags, moves)


@pytest.mark.parametrize(
    ("termination", "winner"),
    [
        *(("Light resigned", "dark"), ("LIGHT RESIGNS.", "dark"), ("Dark won on time", "dark")),
        *(("Light lost on time", "dark"), ("Dark forfeits", "light"), ("White resigned", "dark")),
        *(("Ada won by resignation", "light"), ("Ng, Bo ran out of time", "light")),
        *(("resignation by Dark", "light"), ("Dark’s resignation", "light"), ("0-1", "dark")),
        *(("no time left, Dark wins", "dark"), ("draw agreed", "draw"), ("Game drawn", "draw")),
    ],
)
def test_a_termination_that_tells_the_result_must_agree_with_it(termination, winner):
    for stated in (winner, "*"):
        assert (ended(stated, termination).result.winner or "draw") == winner
    for wrong in {"light", "dark", "draw"} - {winner}:
        with pytest.raises(pipworks.RecordError, match="line 5: the results disagree"):
            ended(wrong, termination)
        with pytest.raises(pipworks.RecordError, match="the results disagree"):
            ended("*", termination, f"R@c3 {wrong}")


def test_a_termination_must_agree_with_the_moves():
    assert ended("*", "Light won", "c4*", WON).result.winner == "light"
    with pytest.raises(pipworks.RecordError, match="the results disagree"):
        ended("*", "Light resigned", "c4*", WON)


def test_nobody_resigns_to_a_draw():
    with pytest.raises(pipworks.RecordError, match="the results disagree"):
        ended("draw", "resignation")


@pytest.mark.parametrize(
    "termination",
    ["time", "Light lost the score sheet", "draw offer declined", "neither Light nor Dark won"],
)
def test_other_words_say_nothing_of_the_result(termination):
    assert ended("*", termination).result is None
    assert [ended(team, termination).result.winner for team in ("light", "dark")] == [
        "light",
        "dark",
    ]
