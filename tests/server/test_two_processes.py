"""Two server processes on one PostgreSQL database."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support.servers import FOUR, TWO, new_database, serving, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture
def url(request, tmp_path):
    return new_database("postgresql", request, tmp_path)


@pytest.fixture
def pair(url):
    with serving(url) as one, serving(url) as other:
        yield one, other


def test_events_chat_and_races_cross_between_them_even_when_notices_are_lost(pair, url):
    here, rng = pair[0].create("movers(board=large)", **FOUR), random.Random(1)
    there = here.on(pair[1])
    with here.socket() as near, there.socket() as far:
        for turn in range(12):
            (here, there)[turn % 2].play_any(rng)
            if turn == 6:
                with psycopg.connect(url) as db:
                    cut = db.execute(
                        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                        "WHERE query LIKE 'LISTEN%' AND datname = current_database()"
                    )
                    assert cut.fetchall() == [(True,), (True,)]
        events = here.events()
        assert [json.loads(near.recv(30)) for _ in events] == events
        assert [json.loads(far.recv(30)) for _ in events] == events

    hue = pair[0].create("hue", **TWO)
    with ThreadPoolExecutor(8) as pool:
        racing = pool.map(lambda n: hue.on(pair[n % 2]).move("L", 0, f"R@a{n}"), range(1, 9))
    assert sorted(answer.status_code for answer in racing) == [200] + [409] * 7
    with hue.on(pair[1]).socket(2) as connection:
        connection.send(json.dumps({"tokens": [hue.tokens["D"]]}))
        assert json.loads(connection.recv(30))["type"] == "presence"
        hue.send("POST", "chat", "L", text="over here")
        wait_for(lambda: json.loads(connection.recv(30)).get("text") == "over here")


def test_clocks_and_bot_turns_are_acted_on_once_and_outlive_their_process(pair):
    doomed, survivor = pair
    both = [doomed.create("hue", clock={"minutes": 0.01}, **TWO) for _ in range(5)]
    for table in both:
        wait_for(lambda table=table: table.state()["result"])
        assert [event["type"] for event in table.events()] == ["created", "end"]

    timed = doomed.create("hue", clock={"minutes": 0.03}, **TWO).on(survivor)
    bots = doomed.create("movers", **dict.fromkeys(FOUR, "bot:novice")).on(survivor)
    doomed.kill()
    assert wait_for(lambda: timed.state()["result"]) == {"winner": "dark", "reason": "time"}
    state = wait_for(lambda: (state := bots.state())["result"] and state)
    plies = [event["ply"] for event in bots.events() if event["type"] == "move"]
    assert plies == list(range(1, state["ply"] + 1))
