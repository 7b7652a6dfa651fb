"""What a page's sockets carry: moves up, and down their events, their views and the lists."""

import json
import random
from contextlib import contextmanager
from dataclasses import replace

import httpx
import pytest
from websockets.sync.client import connect

import pipworks
from tests.support.games import SHUFFLED
from tests.support.servers import FOUR, TWO, hear


@contextmanager
def page_at(table, *seats, language="en"):
    with table.socket(under="ui", additional_headers={"Accept-Language": language}) as socket:
        socket.send(json.dumps({"tokens": [table.tokens[seat] for seat in seats]}))
        hear(socket, type="update")
        yield socket


def send(socket, number, **move):
    socket.send(json.dumps({"id": number, **move}))
    return hear(socket, answers=number)


def test_a_move_is_one_message_up_and_one_down_with_its_views(server):
    table = server.create("movers", **FOUR)
    state = table.state()
    with page_at(table, state["seat"]) as mover, page_at(table) as watcher:
        answer = send(mover, 1, ply=state["ply"], move=state["moves"][0], event=state["event"])
        assert hear(watcher, type="update") == answer | {"answers": None}
    assert answer["events"] == table.events(state["event"])
    assert answer["state"].items() <= table.state().items()
    steps = [each.get("move") or each["roll"] for each in answer["events"]]
    views = server.call("board/views", game="movers", position=state["position"], steps=steps)
    assert [each["view"] for each in answer["views"]] == views.json()
    befores = [state["position"], *(each["position"] for each in answer["events"][:-1])]
    assert [(each["position"], each["step"]) for each in answer["views"]] == [
        *zip(befores, steps, strict=True)
    ]


def test_a_run_of_passes_comes_with_its_views_too(server):
    sevens = replace(pipworks.read_board(SHUFFLED), sides=(7,) * 6, hexagons=())
    game, position = pipworks.load("movers", board=sevens), "s,s,s,s s,s s,s,s,s s,s - - DM 61"
    while True:  # The dice are the server's. A third of these games go on with 4 to 11 passes.
        table = server.create(str(game), position=position, **FOUR)
        with page_at(table, "DM") as mover:
            answer = send(mover, 1, ply=0, move=table.state()["moves"][0])
        if 10 <= len(answer["events"]) <= 24:
            break
    assert len(answer["views"]) == len(answer["events"])


@pytest.mark.parametrize(("game", "seats"), [("hue(size=6)", TWO), ("movers", FOUR)])
def test_each_page_is_pushed_what_it_could_ask_for_in_its_own_language(server, game, seats):
    table, rng = server.create(game, **seats), random.Random(1)
    with page_at(table, language="es") as spanish, page_at(table) as english:
        for _ in range(8):
            table.play_any(rng)
            for language, page in {"es": spanish, "en": english}.items():
                pushed = hear(page, type="update")["views"]
                steps = [each["step"] for each in pushed]
                asked = {"game": game, "position": pushed[0]["position"], "steps": steps}
                headers = {"Accept-Language": language}
                views = server.http.post("/ui/board/views", json=asked, headers=headers)
                assert [each["view"] for each in pushed] == views.json()


def test_a_move_sent_again_on_a_new_socket_is_answered_and_played_once(server):
    table = server.create("hue", **TWO)
    for wanted in (1, 0):
        with page_at(table, "L") as socket:
            assert len(send(socket, 7, ply=0, move="b@C3")["events"]) == wanted
    assert table.state()["ply"] == 1


@pytest.mark.parametrize(
    ("seat", "move", "status"),
    [
        ("D", {"ply": 0, "move": "B@c3"}, 403),
        ("L", {"ply": 0, "move": "c7+"}, 422),
        ("L", {"ply": "0", "move": "B@c3"}, 422),
        ("L", {"ply": 0, "move": "\u2603" * 8193}, 422),
        ("L", {"ply": 2, "move": "B@c3"}, 409),
    ],
    ids=["another's", "illegal", "malformed", "long", "stale"],
)
def test_a_refused_move_is_answered_and_the_socket_goes_on(server, seat, move, status):
    table = server.create("hue", **TWO)
    with page_at(table, seat) as socket:
        for nonsense in ("", "[", "[]", '{"tokens": 1}', b"\0"):
            socket.send(nonsense)
        assert send(socket, 1, **move)["status"] == status
        table.move("L", 0, "R@c4")
        assert hear(socket, type="update")["events"][0]["move"] == "R@c4"


def test_a_quiet_game_gives_a_page_signs_of_life_and_a_program_none(server):
    table = server.create("hue", **TWO)
    with table.socket(1) as program, page_at(table) as page:
        hear(page, type="alive")
        table.move("L", 0, "B@c3")
        assert json.loads(program.recv(30))["type"] == "move"


def test_the_lobby_and_a_browsers_own_games_are_pushed_as_they_change(server):
    def pushed(kind, is_wanted):
        while kind not in (message := json.loads(socket.recv(30))) or not is_wanted(message[kind]):
            pass

    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        browser.get("/")
        cookie = {"Cookie": f"pipworks_browser={browser.cookies['pipworks_browser']}"}
        address = f"ws://127.0.0.1:{server.port}/ui/lists"
        with connect(address, proxy=None, additional_headers=cookie) as socket:
            pushed("own", lambda games: games == [])
            table = server.create("hue", public=True, L="human", D="open")
            pushed("waiting", lambda games: table.id in [each["id"] for each in games])
            browser.post(f"{table.path}/seats/D", json={})
            pushed("own", lambda games: [each["is_due"] for each in games] == [False])
            table.move("L", 0, "B@c3")
            pushed("own", lambda games: [each["is_due"] for each in games] == [True])
