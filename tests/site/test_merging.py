"""Games that are carried between browsers, and played on in each."""

import random
import re
from copy import deepcopy

import pytest

import pipworks
from pipworks.app.tables import store
from pipworks.core import dice, limits
from pipworks.site.worker.saves import Save
from tests.released import browser_store
from tests.support.pages import lists_in
from tests.support.servers import FOUR, TWO
from tests.support.static_site import Worker

SMALL = "hue(size=6)"
ALONE = {"L": "human", "D": "bot:700"}
DAY = 24 * 3600


def as_of_release_0_2(text):
    return re.sub(r"\[PipworksTable .*\n", "", text)


def after_importing(*texts, into=None):
    worker = into or Worker(now=1_900_000_000.0)
    for text in texts:
        assert worker.imported(text)["faults"] == []
        worker.now += 77
    return worker


def play_on(worker, table_id, moves=1, choose=min):
    """For the computer too."""
    for _ in range(moves):
        worker.now += 3
        if turn := worker.act("news", table_id).json()["turn"]:
            found = {"move": choose(worker.state(table_id)["moves"])}
            worker.call("computer/play", game_id=table_id, turn_event=turn["turn_event"], **found)
        elif worker.state(table_id)["moves"]:
            worker.move(table_id, choose)


def flaw_of(worker, table_id):
    return worker.act("rated", table_id).json()["flaw"]


def as_shown(worker):
    """All that a player can tell of its games, but for their addresses and their next rolls."""
    found = [Save.read(kept).table for kept in worker.games.values()]
    told = [(each.assistance, str(each.clock), each.occupants, each.result) for each in found]
    return worker.exported().splitlines(), sorted(map(str, told))


def files_of_three_browsers(rng):
    """They play, take back, resign, and pass files of every kind to each other."""
    browsers, files = [Worker(now=1_800_000_000.0 + n / 7) for n in range(3)], []
    browsers[0].create(SMALL, assistance=True, clock={"minutes": 60}, **TWO)
    browsers[0].create("movers", assistance=True, **FOUR)
    files.append(browsers[0].exported())
    for each in browsers[1:]:
        after_importing(files[0], into=each)
    for _ in range(22):
        worker = rng.choice(browsers)
        table_id = rng.choice(list(worker.games))
        seat = worker.state(table_id)["seat"]
        match rng.choice(["move"] * 5 + ["take-back", "take-back", "resign", "import"]):
            case "move":
                play_on(worker, table_id, rng.randint(1, 2), lambda moves: rng.choice(moves[:2]))
            case "import":
                after_importing(rng.choice(files), into=worker)
                continue
            case action:
                worker.act(action, table_id, [seat], ply=worker.state(table_id)["ply"])
        whole, one = worker.exported(), worker.record(table_id)
        remarked = one + rng.choice(["{Good.}\n", "{Bad.}\n"])
        if rng.random() < 0.4:
            files.append(rng.choice([whole, whole, as_of_release_0_2(whole), one, remarked]))
    return browsers, files


@pytest.mark.parametrize("seed", range(8))
def test_merging_gives_the_same_in_any_order_and_any_number_of_times(seed, monkeypatch):
    rng, secrets = random.Random(seed), random.Random(seed)
    for module, name in ((dice, "new_secret"), (store, "new_game_id")):
        monkeypatch.setattr(module, name, lambda: secrets.randbytes(8).hex())
    browsers, files = files_of_three_browsers(rng)
    files += [each.exported() for each in browsers]
    whole = after_importing(*files)
    wanted = as_shown(whole)
    assert as_shown(after_importing("\n".join(reversed(files)))) == wanted
    for worker in browsers:
        assert as_shown(after_importing(*rng.sample(files, len(files)), into=worker)) == wanted
    halves = [after_importing(*half).exported() for half in (files[::2], files[1::2])]
    assert as_shown(after_importing(*halves)) == wanted
    before = deepcopy(whole.games)
    assert after_importing(whole.exported(), *rng.sample(files, 3), into=whole).games == before


def test_a_game_played_on_in_two_browsers_is_two_games_however_often_it_is_carried():
    here = Worker()
    table_id = here.create(SMALL, **ALONE)
    there = after_importing(here.exported())
    for _ in range(3):
        play_on(here, table_id, 2, min)
        play_on(there, table_id, 2, max)
        own = here.state(table_id)["position"]
        after_importing(here.exported(), into=there)
        after_importing(there.exported(), into=here)
        assert [len(here.games), len(there.games)] == [2, 2]
        assert here.state(table_id)["position"] == own
    assert here.exported() == there.exported()
    assert {flaw_of(each, one) for each in (here, there) for one in each.games} == {"two versions"}


def test_an_older_export_does_not_bring_back_a_move_that_was_taken_back():
    worker = Worker()
    table_id = worker.create(SMALL, **ALONE)
    play_on(worker, table_id, 4)
    older = worker.exported()
    worker.take_back(table_id, "L")
    for text in (older, as_of_release_0_2(older)):
        assert (worker.imported(text)["known"], worker.state(table_id)["ply"]) == (1, 2)
        assert list(worker.games) == [table_id]


def test_remarks_are_added_to_a_game_and_never_lost_to_one_that_lacks_them():
    worker = Worker()
    table_id = worker.create(SMALL, **TWO)
    play_on(worker, table_id)
    plain, other = worker.record(table_id), Worker(worker.games)
    assert worker.imported(plain + "{Bold.}")["updated"] == 1
    play_on(other, table_id)
    after_importing(plain, other.exported(), into=worker)
    assert ("{Bold.}" in worker.record(table_id), len(worker.games)) == (True, 2)


@pytest.mark.parametrize(
    ("way", "flaw"),
    [
        ("honestly", None),
        ("with a hint", "imported"),
        ("with a take-back", "take-back"),
        ("as a bare record", "imported"),
        ("in an editor", "imported"),
    ],
)
def test_a_game_that_comes_home_is_rated_only_if_it_is_known_to_have_had_no_help(way, flaw):
    here = Worker()
    table_id = here.create(SMALL, **ALONE)
    there = after_importing(here.exported())
    play_on(there, table_id, 4)
    if way == "with a take-back":
        there.take_back(table_id, "L")
    text = there.exported(helped=[table_id] * (way == "with a hint"))
    if way == "as a bare record":
        text = there.record(table_id)
    if way == "in an editor":
        (record,) = pipworks.parse_records(text)
        record.play(record.position.moves()[0])
        text = str(record)
    assert (here.imported(text)["updated"], flaw_of(here, table_id)) == (1, flaw)
    play_on(here, table_id)
    assert flaw_of(after_importing(here.exported()), table_id) == flaw


def test_a_game_keeps_its_time_its_clocks_and_its_ban_on_hints():
    here = Worker()
    table_id = here.create(SMALL, assistance=False, clock={"minutes": 5, "increment": 1}, **ALONE)
    play_on(here, table_id, 2)
    there = after_importing(here.exported())
    state = there.state(table_id)
    assert (state["assistance"], state["clocks"]["L"]) == (False, 298)
    assert lists_in(there.get("/"))["own"][0]["when"] == "2027-01-15T08:00:06+00:00"
    assert there.take_back(table_id, "L").status_code == 403
    play_on(there, table_id)
    assert not after_importing(there.record(table_id), into=here).state(table_id)["assistance"]


def test_days_do_not_run_out_before_an_imported_game_is_opened():
    here = Worker()
    table_id = here.create(SMALL, clock={"days": 1}, **TWO)
    there = after_importing(here.exported())
    there.now += 2 * DAY
    assert there.state(table_id)["status"] == "playing"


@pytest.mark.parametrize(("tag", "shown"), [('[Date "2020-02-03"]\n', "2020-02-03"), ("", None)])
def test_a_bare_record_is_given_no_time_and_two_people_no_hints(tag, shown):
    worker = after_importing(f'[Game "{SMALL}"]\n{tag}\n1. B@c3')
    assert lists_in(worker.get("/"))["own"][0]["when"] == shown
    assert not worker.state(*worker.games)["assistance"]
    assert "PipworksTable" not in worker.exported()


def test_an_export_that_would_be_too_large_to_import_is_several_files(monkeypatch):
    here = Worker()
    for _ in range(5):
        here.create(SMALL, **TWO)
    whole = here.exported()
    monkeypatch.setattr(limits, "IMPORT_BYTES", len(whole) // 2)
    texts = here.call("games/export", progress={}).json()["texts"]
    assert (len(texts), "\n".join(texts), len(after_importing(*texts).games)) == (3, whole, 5)


def test_damaged_particulars_are_named_and_the_game_is_kept():
    here = Worker()
    here.create(SMALL, **TWO)
    found = Worker().imported(re.sub('Table ".*"', 'Table "e30="', here.exported()))
    assert (found["added"], len(found["faults"])) == (1, 1)


def test_the_export_of_release_0_2_opens_whole_and_is_known_where_it_came_from():
    kept = browser_store.samples()["0.2.0"]
    text = "\n".join(each["record"] for each in kept["expected"].values())
    here, there = Worker(deepcopy(kept["games"])), after_importing(text)
    assert (here.imported(text)["known"], here.games) == (4, kept["games"])
    assert {each: there.record(each) for each in there.games} == {
        table_id: each["record"] for table_id, each in kept["expected"].items()
    }
