"""What a game against the computer counts for, and when the computer would resign it."""

import pytest

import pipworks
from pipworks.app.tables.concession import is_hopeless
from pipworks.app.views.ratings import rated_game, scale_of
from pipworks.play.actions import Player
from pipworks.play.errors import ConflictError
from pipworks.play.log import MemoryLog
from pipworks.play.referee import Referee
from pipworks.play.terms import Terms
from tests.support.endgames import OVERWHELMING

HUE = pipworks.load("hue(size=6)")


def table(start=None, moves=0, **seats):
    terms = Terms(start or HUE.start(), seats or {"L": "human", "D": "bot:900"}).checked()
    referee = Referee.for_new_table("t", "secret", terms)
    for _ in range(moves):
        referee.play(referee.table.position.moves()[0])
    return referee


def rated(referee):
    return rated_game(referee.table, referee.events)


def player(referee):
    return Player(referee, MemoryLog(referee.events), ["L"])


def test_resigning_is_a_loss_once_the_game_is_under_way():
    early, late = table(moves=2), table(moves=4)
    assert (rated(late).score, rated(late).first_move, rated(table()).first_move) == (None, 2, None)
    for referee in (early, late):
        referee.resign("L")
    assert rated(early).flaw == "not played out"
    assert (rated(late).flaw, rated(late).score, rated(late).opponent) == (None, 0, 900)


def test_a_level_counts_at_the_rating_that_it_plays_at():
    levels = pipworks.level_ratings(HUE)
    assert rated(table(L="club", D="human")).opponent == levels["club"]
    assert rated(table(L="human", D="9000")).opponent == scale_of(HUE).most
    assert rated(table(L="human", D="master")).flaw == "timed level"


@pytest.mark.parametrize(
    ("deed", "flaw"),
    [
        (lambda referee: player(referee).take_back(), "take-back"),
        (lambda referee: referee.hand_over("L", "bot:club"), "hand-over"),
        (lambda referee: referee.seat_bot("L", "Greedy"), "hand-over"),
        (lambda referee: referee.stop("abandoned"), "not played out"),
    ],
)
def test_what_spoils_a_rated_game(deed, flaw):
    deed(referee := table(moves=4))
    assert rated(referee).flaw == flaw


def test_only_people_against_one_level_from_the_start_are_rated():
    movers = pipworks.load("movers").start()
    assert rated(table(HUE.parse(OVERWHELMING))).flaw == "position"
    assert rated(table(L="human", D="human")) is None
    assert rated(table(L="human", D="open")) is None
    assert rated(table(movers, DM="human", DB="club", LM="club", LB="club")) is None
    assert rated(table(movers, DM="human", DB="human", LM="club", LB="500")) is None
    assert rated(table(movers, DM="human", DB="human", LM="500", LB="500")).seats == ["DM", "DB"]


def test_other_rules_borrow_a_scale_and_a_preset_names_its_own():
    short, borrowed = map(scale_of, map(pipworks.load, ["hue-short", "hue(size=6,home_rows=2)"]))
    assert (short.game, short.is_borrowed) == (pipworks.PRESETS["hue-short"], False)
    assert (borrowed.game, borrowed.is_borrowed) == (str(HUE), True)


@pytest.mark.parametrize(
    ("game", "position", "expected"),
    [
        ("hue(size=6)", OVERWHELMING, True),
        ("hue(size=6)", str(HUE.start()), False),
        ("hue(size=6)", "D1R6..../L6...../....../....../....../.L6L6L6.. L 7888888 0", False),
        ("movers", "s,s,s,s s,s s,s,s,s s,s - - DM 43", False),
    ],
    ids=["overwhelmed", "level", "lost in one", "a race to run"],
)
def test_the_computer_gives_up_only_a_hopeless_game_with_turns_to_save(game, position, expected):
    assert is_hopeless(pipworks.load(game).parse(position), ["club"]) == expected


def test_an_offer_is_for_one_turn_and_never_for_an_absent_person():
    referee = table(HUE.parse(OVERWHELMING))
    offered_at = referee.table
    for _ in "LD":
        referee.play(referee.table.position.moves()[0])
    with pytest.raises(ConflictError, match="not offering"):
        player(referee).accept_resignation(offered_at)
    stood_in = table(L="human", D="human")
    stood_in.hand_over("D", "bot:club")
    assert (offered_at.levels_that_may_resign, stood_in.table.levels_that_may_resign) == (
        ["900"],
        [],
    )
