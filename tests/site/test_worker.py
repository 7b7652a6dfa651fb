"""The site's Python, called as its worker calls it."""

import json
import random

import pytest

import pipworks
from pipworks.core import limits
from tests.released import browser_store
from tests.support.games import ROOT
from tests.support.pages import lists_in
from tests.support.servers import FOUR, TWO
from tests.support.static_site import Worker

SMALL = "hue(size=6)"
DAY = 24 * 3600
STUDY = """[Game "hue(size=6)"]
[Light "Zoë <b>"]
[Event "Club night"]
[Seats "L=human,D=bot:900"]

1. B@c3! {Good.} (1. R@c3) R@c4
"""


@pytest.fixture
def worker():
    return Worker()


def test_a_game_whose_days_have_run_out_is_listed_as_over(worker):
    late, going = (worker.create(SMALL, clock={"days": days}, **TWO) for days in (1, 3))
    worker.now += 2 * DAY
    lists = worker.call("tables/lists").json()
    assert [each["id"] for each in lists["under_way"]] == [going]
    _, listed = lists["own"]
    assert (listed["id"], listed["is_due"], listed["status"]) == (late, False, "finished")
    assert listed["result"] == worker.state(late)["result"]


def test_the_computer_moves_only_on_the_turn_that_it_thought_about(worker):
    game_id = worker.create(SMALL, L="human", D="bot:novice")
    worker.move(game_id)
    stale = worker.act("news", game_id).json()["turn"]["turn_event"]
    worker.take_back(game_id, "L")
    worker.move(game_id, max)
    turn = worker.act("news", game_id).json()["turn"]["turn_event"]
    move = worker.state(game_id)["moves"][0]
    plies = [
        worker.call("computer/play", game_id=game_id, move=move, turn_event=t).json()["ply"]
        for t in (stale, turn, turn)
    ]
    assert plies == [1, 2, 2]


def test_taking_back_never_rolls_again_and_the_secret_shows_only_at_the_end(worker):
    game_id = worker.create("movers", assistance=True, **FOUR)
    first = worker.move(game_id).json()["position"]
    worker.take_back(game_id, FOUR)
    assert worker.move(game_id).json()["position"] == first
    secret = worker.games[game_id]["head"]["dice_secret"]
    assert secret not in worker.exported() + worker.get(f"/games/{game_id}").text
    worker.act("resign", game_id, ["DM", "DB"])
    assert secret in worker.exported()


def test_minutes_pass_only_while_a_page_reads_them(worker):
    game_id = worker.create(SMALL, clock={"minutes": 0.1, "increment": 2}, **TWO)
    left = []
    for gap in (1, DAY, -50, 3):
        worker.now += gap
        left.append(worker.state(game_id)["clocks"]["L"])
    assert left == [5, 5, 5, 2]
    assert worker.move(game_id).json()["clocks"] == {"L": 4, "D": 6}
    worker.now += 4
    state = worker.state(game_id)
    worker.now += 4
    late = worker.act("move", game_id, "D", ply=1, move=state["moves"][0])
    assert (late.status_code, late.json()["result"]) == (409, {"winner": "light", "reason": "time"})
    assert worker.state(game_id)["status"] == "finished"


def test_days_pass_with_the_page_closed(worker):
    game_id = worker.create(SMALL, clock={"days": 2}, **TWO)
    worker.now += 3 * DAY
    assert worker.state(game_id)["result"] == {"winner": "dark", "reason": "time"}


def test_seats_that_a_closed_tab_left_open_are_taken_on_sitting_down(worker):
    game_id = worker.create(SMALL, L="open", D="open", names={"L": "Ann"})
    assert worker.act("sit", game_id, offered=[]).json()["tokens"] == {"L": "L", "D": "D"}
    state = worker.state(game_id)
    assert (state["status"], state["occupants"]["L"]["name"]) == ("playing", "Ann")


def test_fresh_events_come_with_their_views(worker):
    game_id = worker.create("movers", **FOUR)
    after = worker.state(game_id)["event"]
    worker.move(game_id)
    update = worker.act("news", game_id, after=after).json()["update"]
    assert [each["view"]["position"] for each in update["views"]] == [
        each["position"] for each in update["events"]
    ]
    assert worker.act("news", game_id).json()["update"]["views"] == []


def test_an_export_is_an_ordinary_record_file_and_comes_back_whole():
    here, there = Worker(browser_store.sample()["games"]), Worker()
    text = here.exported(browser_store.PROGRESS)
    assert len(list(pipworks.parse_records(text))) == len(here.games)
    found = there.imported(text.replace("\n", "\r\n"), "utf-16")
    assert (found["added"], found["faults"], found["progress"]) == (4, [], [browser_store.PROGRESS])
    for game_id in here.games:
        ours, theirs = here.state(game_id), there.state(game_id)
        assert [ours[k] == theirs[k] for k in ("position", "names", "seats", "result")] == [
            True
        ] * 4
        assert here.record(game_id) == there.record(game_id)
    assert [each.imported(text)["known"] for each in (here, there)] == [4, 4]


def test_an_imported_game_is_played_on_and_keeps_its_remarks(worker):
    assert worker.imported(STUDY, "cp1252")["added"] == 1
    (game_id,) = worker.games
    state = worker.move(game_id).json()
    assert (state["seats"]["D"], state["names"]["L"]) == ("bot:900", "Zoë <b>")
    (record,) = pipworks.parse_records(worker.record(game_id))
    assert (record.ply, record.tags["Event"]) == (3, "Club night")
    assert "B@c3! {Good.} (1. R@c3)" in str(record)
    assert "Zoë &lt;b&gt;" in worker.get("/").text


def test_a_bad_game_is_named_and_the_rest_are_imported(worker):
    released = (ROOT / "tests/released/0.1.0/games.pip").read_text(encoding="utf-8")
    found = worker.imported(f'[Game "hue"]\n\n1. a1-h8\n\n{released}')
    assert found["added"] == len(list(pipworks.parse_records(released)))
    assert [fault[:15] for fault in found["faults"]] == ["game 1, line 3:"]


@pytest.mark.parametrize(
    ("contents", "reason"),
    [
        (b"", "no game was found"),
        (b"%PDF-1.4", "a PDF"),
        (b" " * (limits.IMPORT_BYTES + 1), "10 MB"),
    ],
    ids=["empty", "pdf", "large"],
)
def test_a_file_of_no_games_is_refused(worker, contents, reason):
    assert reason in worker.call("games/import", file=contents).json()["detail"]


def test_progress_travels_without_any_game(worker):
    progress = {"lessons:hue": [3], "name": "Zoë\n[Game]", "long": list(range(50_000))}
    found = Worker().imported(worker.exported(progress))
    assert (found["progress"], found["added"]) == ([progress], 0)


def test_a_damaged_or_newer_game_is_refused_alone_and_left_as_it_is(worker):
    sound, damaged, cut, newer = (worker.create(SMALL, **TWO) for _ in range(4))
    worker.games[damaged]["head"]["table"]["position_text"] = "nonsense"
    worker.games[cut]["log"]["events"] = []
    worker.games[newer]["head"]["format"] += 1
    for game_id, reason in {damaged: "damaged", cut: "damaged", newer: "newer version"}.items():
        assert reason in worker.get(f"/games/{game_id}").json()["page"]
        assert worker.changed == []
    assert sound in [each["id"] for each in lists_in(worker.get("/"))["own"]]
    found = worker.call("games/export", progress={}).json()
    assert (found["games"], found["unreadable"]) == (1, 3)


def test_the_list_of_games_has_pages(worker):
    for _ in range(12):
        worker.now += 1
        game_id = worker.create(SMALL, **TWO)
        if random.Random(worker.now).random() < 0.7:
            worker.act("resign", game_id, "L")
    pages = [lists_in(worker.get(f"/?page={number}"))["own"] for number in (1, 2)]
    assert [len({each["id"] for each in page}) for page in pages] == [10, 2]


@pytest.mark.parametrize(
    ("route", "reason"),
    [
        ("/games/nothing", "no such game in this browser"),
        ("/learn/hue/99", "no such lesson"),
        ("/rules/hue?game=hue(size=5)", "Size"),
        ("/new/hue?position=" + "x" * 9000, "at most 8,192"),
    ],
    ids=["game", "lesson", "option", "long"],
)
def test_a_bad_address_gets_a_page_that_says_why(worker, route, reason):
    assert reason in worker.get(route).json()["page"]


def test_every_releases_stored_games_still_open_and_go_on():
    for kept in browser_store.samples().values():
        worker = Worker(json.loads(json.dumps(kept["games"])))
        for game_id, expected in kept["expected"].items():
            assert expected["state"].items() <= worker.state(game_id).items()
            assert worker.record(game_id) == expected["record"]
            if "next" in expected:
                assert worker.move(game_id).json()["position"] == expected["next"]
