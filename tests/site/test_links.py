"""Games by link, between browsers that share nothing else."""

import copy
import random
from dataclasses import replace
from itertools import count

import pytest

import pipworks
from pipworks.site.worker.links import dice
from pipworks.site.worker.links.text import Link
from tests.support.games import SHUFFLED, STUCK
from tests.support.links import Friend, two_friends

SMALL, MOVERS = "hue(size=6)", "movers"
NAMES = {"light": "Ada", "dark": "Żółć 🎲"}
both_games = pytest.mark.parametrize("game", [SMALL, MOVERS])


@pytest.fixture(autouse=True)
def _seeded_dice(monkeypatch):
    numbers = count()
    monkeypatch.setattr(dice, "new_secret", lambda: f"secret{next(numbers):010}")


def changed(text, **fields):
    return str(replace(Link.read(text), **fields))


def untouched_by(friend, text):
    before, outcome = copy.deepcopy(friend.games), friend.open(text)
    assert friend.games == before
    return outcome


def steps_of(friend):
    (record,) = pipworks.parse_records(friend.record(friend.id))
    return [str(position) for position in record.positions]


@pytest.mark.parametrize(
    ("game", "position"),
    [
        ("hue(size=6, pool=1, lose_at=3, start_pips=6, quiet_limit=2)", None),
        ("movers", "c3,c3,c3,b2 s,s c3,c3,c3,d3 s,s - - DM -"),
    ],
)
def test_a_game_is_played_to_its_end_which_reaches_the_other_side(game, position):
    rng, (due, waiting) = random.Random(1), two_friends(game, names=NAMES, position=position)
    while due.table["status"] == "playing":
        assert not due.table["assistance"]
        assert waiting.open(due.play(rng.choice)) == "news"
        due, waiting = waiting, due
    assert due.table["result"]
    assert due.record(due.id) == waiting.record(waiting.id)
    assert (due.listed["sending"], waiting.listed["sending"]) == (None, "unsent")
    assert untouched_by(due, waiting.link) == "known"


def test_house_rules_a_custom_board_and_names_travel_and_each_holds_a_team():
    game = str(pipworks.load("movers", board=SHUFFLED, doubles="exact"))
    ada = Friend().start(game, "light", names={"light": "Ada"})
    assert ada.listed["sending"] == "unsent"  # Dark begins, so this is only an invitation.
    (bob := Friend()).open(ada.link)
    assert (bob.table["game"], bob.seats, ada.seats) == (game, ["DM", "DB"], ["LB", "LM"])
    assert bob.act("move", bob.id, ["LB"], ply=0, move="pass").status_code == 403
    assert "another name" in bob.ask("name", name="Computer")["detail"]
    bob.ask("name", name=" Bob ")
    ada.open(changed(bob.play(), names={"light": "Fool", "dark": "Bob"}))
    assert ada.table["names"] == {"DM": "Bob", "LB": "Ada", "LM": "Ada", "DB": "Bob"}


def test_my_games_says_whose_turn_it_is_and_whether_the_move_has_gone():
    def standing(friend):
        return friend.listed["is_due"], friend.listed["sending"]

    ada, bob = two_friends(SMALL, 2)
    assert standing(ada) == (True, None)
    link = ada.play()
    assert standing(ada) == (False, "unsent")
    ada.ask("sent", event=ada.table["event"])
    bob.open(link)
    assert (standing(ada), standing(bob)) == ((False, "sent"), (True, None))
    ada.do("resign")
    assert standing(ada) == (False, "unsent")


def test_nothing_of_the_engine_is_offered_and_no_move_is_taken_back():
    ada, _ = two_friends(SMALL, 2)
    assert ada.do("take-back", ply=2).status_code == 403
    assert ada.do("concession").json() is None
    assert ada.do("rematch").status_code == 409


@both_games
def test_a_link_that_is_known_stale_ones_own_or_rewritten_is_named_and_changes_nothing(game):
    ada, bob = two_friends(game, 8)
    old, rival, ply = bob.link, copy.deepcopy(ada), ada.table["ply"]
    assert untouched_by(ada, old) == "known"
    link = ada.play(min)
    assert [untouched_by(ada, each) for each in (old, link)] == ["stale", "own"]
    bob.open(link)
    assert untouched_by(bob, rival.play(max)) == "rewritten"
    assert bob.call("links/open", text=rival.link).json()["ply"] in (ply, ply + 1)
    assert untouched_by(bob, changed(link, game=f"{game.split('(')[0]}(head_start=true)")) == (
        "rewritten"
    )


def test_a_game_that_went_two_ways_can_be_kept_twice_and_each_link_finds_its_own():
    ada, bob = two_friends(SMALL, 2)
    elsewhere = copy.deepcopy(ada)
    ada.play(min)
    bob.open(elsewhere.play(max))
    first, answer = ada.id, bob.play()
    assert (ada.open(answer), ada.open(answer, anyway=True)) == ("rewritten", "news")
    second = ada.id
    assert bob.open(ada.play()) == "news"
    assert (ada.open(bob.play()), ada.id) == ("news", second)
    assert ada.games.keys() == {first, second}


@both_games
def test_a_player_goes_on_at_a_second_device_and_back_at_the_first(game):
    ada, bob = two_friends(game, 4, names=NAMES)
    (phone := Friend()).open(bob.link)
    assert (phone.table, phone.seats) == (ada.table, ada.seats)
    assert bob.open(phone.play()) == "news"
    assert bob.ask("state")["has_friend_switched"] == (game == MOVERS)
    answer = bob.play()
    assert untouched_by(ada, answer) == "elsewhere"
    assert ada.open(answer, anyway=True) == "news"
    for _ in range(2):
        assert (bob.open(ada.play()), ada.open(bob.play())) == ("news", "news")
    assert steps_of(ada) == steps_of(bob)
    assert not bob.ask("state")["has_friend_switched"]


@both_games
def test_ones_own_link_in_another_browser_never_traps_one_on_the_friends_side(game):
    bob, ada = two_friends(game, 3)
    looked, claimed = Friend(), Friend()
    for each in (looked, claimed):
        each.open(ada.link)
        assert each.seats == bob.seats
    assert claimed.ask("change-sides")["link"] == ada.ask("state")["link"]
    assert claimed.ask("change-sides")["code"] == "forbidden"
    answer = bob.play()
    for each in (looked, claimed):
        assert (each.open(answer), each.seats) == ("news", ada.seats)
        assert copy.deepcopy(bob).open(each.play()) == "news"


@both_games
def test_a_resignation_stands_though_it_crosses_a_move(game):
    ada, bob = two_friends(game, 2)
    bob.do("resign")
    move, resignation = ada.play(), bob.link
    assert untouched_by(bob, move) == "over"
    assert (ada.open(resignation), untouched_by(ada, resignation)) == ("news", "known")
    assert ada.table["result"] == bob.table["result"]
    assert ada.table["result"]["reason"] == "resignation"
    assert ada.listed["sending"] is None


def test_a_draw_is_offered_with_a_move_or_after_it_and_is_declined_or_accepted():
    ada, bob = two_friends(SMALL, 2)
    plain = ada.play()
    ada.do("draw")
    assert ada.do("no-draw").status_code == 403
    assert [bob.open(each) for each in (plain, ada.link, ada.link)] == ["news", "news", "known"]
    assert bob.table["offering_draw"] == "L"
    bob.do("no-draw")
    assert [untouched_by(bob, each) for each in (plain, ada.link)] == ["stale", "stale"]
    bob.do("draw")
    ada.open(bob.play())
    assert ada.table["offering_draw"] == "D"
    ada.do("draw", accepting=True)
    assert bob.open(ada.link) == "news"
    assert bob.table["result"] == ada.table["result"]
    assert bob.table["result"]["reason"] == "agreement"


def test_an_offer_that_crosses_a_move_lapses():
    bob, ada = two_friends(SMALL, 3)
    ada.do("draw")
    offer, move = ada.link, bob.play()
    assert (untouched_by(bob, offer), ada.open(move)) == ("stale", "news")
    assert ada.table["offering_draw"] is bob.table["offering_draw"] is None


def test_a_friend_cannot_move_resign_or_agree_for_the_player_unasked():
    bob, ada = two_friends(SMALL, 3)
    forgeries = [
        changed(ada.link, sender="dark", act="accept_draw"),
        changed(ada.link, act="resign"),
    ]
    (posing := Friend()).open(bob.play())
    bob.open(posing.play())
    assert {untouched_by(ada, each) for each in [*forgeries, bob.play()]} == {"elsewhere"}


def test_a_move_by_another_path_is_the_same_move():
    start = "b2,s,s,s s,s s,s,s,s s,s a1:a2,a1:b1,a1:b2,a2:b2,b1:b2 - DM 21"
    ada, bob = two_friends(MOVERS, position=start)
    position = pipworks.load(MOVERS).parse(start)
    listed = [str(move) for move in position.moves()]
    detour = next(f"1-a1-a2{each[4:]}" for each in listed if each.startswith("1-a2-"))
    assert detour not in listed
    assert ada.do("move", ply=0, move=detour).status_code == 200
    assert bob.open(ada.play()) == "news"
    assert steps_of(ada) == steps_of(bob)


def test_a_game_in_which_nobody_can_move_stops_on_both_sides():
    ada, bob = two_friends(STUCK, 1)
    assert ada.table["stopped"] == bob.table["stopped"] == "nobody can move"


class TestDice:
    def test_a_link_gives_the_same_rolls_wherever_and_however_often_it_is_opened(self):
        ada, bob = two_friends(MOVERS, 6)
        (private := Friend()).open(bob.link)
        ada.open(bob.link)
        for each in (ada, private):
            each.do("move", ply=each.table["ply"], move=min(each.table["moves"]))
        assert steps_of(ada) == steps_of(private)

    def test_the_friends_rolls_do_not_depend_on_the_move_and_only_a_secret_tells_them(self):
        ada, bob = two_friends(MOVERS, 6)
        seeds = {Link.read(copy.deepcopy(ada).play(choose)).seed for choose in (min, max)}
        tries = set()
        for choose in (min, max):
            (private := Friend()).open(bob.link)
            tries.add(Link.read(private.play(choose)).seed)
        assert len(seeds) == len(tries) == 1
        assert seeds != tries
        (imported := Friend()).imported(ada.exported())
        imported.id = ada.id
        assert {Link.read(imported.play()).seed} == tries

    def test_rolls_that_were_chosen_are_refused(self):
        ada, bob = two_friends(MOVERS, 6)
        sent, honest = Link.read(bob.link), Link.read(ada.play())
        chosen = dice.new_secret()
        cheats = [
            replace(honest, seed=chosen),
            replace(honest, reveal=chosen, seed=dice.next_seed(sent.seed, chosen)),
            replace(honest, steps=(*honest.steps[:-1], (honest.steps[-1] + 1) % 51)),
            replace(honest, promises=dict.fromkeys(honest.promises, "")),
        ]
        assert not any(dice.follows(cheats[n], sent) for n in (0, 1, 3))
        assert {untouched_by(bob, str(each)) for each in cheats} <= {"dice", "damaged"}
        assert untouched_by(bob, str(cheats[3])) == "dice"
        assert untouched_by(bob, str(replace(honest, seed=""))) == "rewritten"

    def test_passes_hand_the_turn_straight_back_and_still_check(self):
        walled = "movers(board=custom:few;2;1.12.12.1.12.12;{})".format(STUCK[:-1].split(";")[-1])
        ada, bob = two_friends(walled, 5)
        assert steps_of(ada) == steps_of(bob)
        assert ada.record(ada.id).count("pass") > 4


class TestExports:
    @both_games
    @pytest.mark.parametrize("has_moved", [False, True])
    def test_a_game_goes_on_from_a_file(self, game, has_moved):
        ada, bob = two_friends(game, 4, names=NAMES)
        if has_moved:
            ada.play()
        other, text = Friend(), ada.exported()
        assert (other.imported(text)["added"], ada.imported(text)["known"]) == (1, 1)
        other.id = ada.id
        assert (other.seats, other.listed["sending"]) == (ada.seats, ada.listed["sending"])
        assert other.exported() == text
        for _ in range(2):
            assert (bob.open(other.play()), other.open(bob.play())) == ("news", "news")
        assert ada.imported(other.exported())["updated"] == 1
        assert bob.open(ada.play()) == "news"
        assert (len(ada.games), steps_of(ada)) == (1, steps_of(bob))

    def test_an_offer_and_a_later_name_come_through(self):
        ada, bob = two_friends(SMALL)
        ada.do("draw")
        bob.open(ada.play())
        (other := Friend()).imported(ada.exported())
        bob.ask("name", name="Bob")
        bob.do("draw", accepting=True)
        assert other.open(bob.link) == "news"
        assert '[Dark "Bob"]' in other.record(other.id)
        assert ada.imported(other.exported())["updated"] == 1

    def test_the_friends_export_or_a_bare_record_never_takes_the_players_seat(self):
        ada, bob = two_friends(SMALL, 2)
        assert ada.imported(ada.record(ada.id))["known"] == 1
        bob.open(ada.play())
        bob.play()
        before = copy.deepcopy(ada.games[ada.id])
        for text in (bob.record(bob.id), bob.exported()):
            ada.imported(text)
        assert (ada.games[ada.id], ada.seats) == (before, ["L"])
