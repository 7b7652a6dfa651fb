import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

import pipworks
from pipworks.app.tables.state import StateWithTokens
from tests.support.games import SHUFFLED, STUCK, texts
from tests.support.servers import FOUR, TWO, ServedGame, wait_for


def test_a_new_game_has_its_state_and_a_token_for_each_person(server):
    table = server.create("HUE(size = 6)", L="human", D="bot:club")
    start, state = pipworks.load("hue(size=6)").start(), table.state()
    assert table.created == state | {"tokens": {"L": table.tokens["L"]}, "invitation": None}
    assert (state["game"], state["position"]) == ("hue(size=6)", str(start))
    assert (state["seat"], state["ply"], state["result"]) == ("L", 0, None)
    assert sorted(state["moves"]) == texts(start.moves())
    assert table.created.keys() == StateWithTokens.__dataclass_fields__.keys()


def test_a_move_sent_twice_is_applied_once_and_another_is_told_the_state(server):
    table = server.create("hue", **TWO)
    first, again = table.move("L", 0, "B@c3"), table.move("L", 0, "b@C3")
    assert (first.status_code, again.status_code) == (200, 200)
    assert first.json() == again.json() == table.state()
    for ply in (0, 2):
        late = table.move("L", ply, "R@c4")
        assert late.status_code == 409
        assert late.json().items() >= table.state().items()
    assert table.state()["ply"] == 1


def test_of_racing_moves_exactly_one_wins(server):
    table = server.create("hue", **TWO)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda file: table.move("L", 0, f"R@{file}4"), "abcdefgh"))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
    assert table.state()["ply"] == 1


def test_a_move_may_name_the_last_event_seen(server):
    table = server.create("hue", **TWO)
    assert table.move("L", 0, "B@c3", event=0).status_code == 409
    assert table.move("L", 0, "B@c3", event=table.state()["event"]).status_code == 200


@pytest.mark.parametrize(
    ("move", "code", "reason"),
    [("c7+", "illegal_move", "Dark's influence die"), ("hello", "malformed", "not a move")],
)
def test_a_bad_move_is_refused_with_the_reason(server, move, code, reason):
    answer = server.create("hue", **TWO).move("L", 0, move)
    assert (answer.status_code, answer.json()["code"]) == (422, code)
    assert reason in answer.json()["detail"]


def test_only_the_seats_token_moves(server):
    table, other = server.create("hue", **TWO), server.create("hue", **TWO)
    assert (
        server.http.post(f"{table.path}/moves", json={"ply": 0, "move": "B@c3"}).status_code == 401
    )
    assert table.move("D", 0, "B@c3").status_code == 403
    table.tokens["L"] = other.tokens["L"]
    assert table.move("L", 0, "B@c3").status_code == 403
    assert table.state()["ply"] == 0


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"game": "hoe", "seats": TWO}, "Did you mean 'hue'?"),
        ({"game": "hue", "seats": {"L": "human"}}, "who takes L and D"),
        ({"game": "hue", "seats": TWO | {"l": "human"}}, "once each"),
        ({"game": "hue", "seats": {"L": "human", "D": "bot:clubb"}}, "Did you mean 'club'?"),
        ({"game": "hue", "seats": TWO, "names": {"L": "x" * 41}}, "at most 40"),
        ({"game": "hue", "seats": TWO, "names": {"L": "a\0\ud800"}}, "control characters"),
        ({"game": "\ud800", "seats": TWO}, "game"),
        ({"game": f"movers(board={SHUFFLED})", "seats": FOUR}, "cannot name one"),
        ({"game": "hue", "seats": TWO, "position": "8/8 w"}, "a position has 4 fields"),
        ({"game": "hue", "seats": TWO, "clock": {"minutes": 1, "days": 1}}, "or else days"),
        ({"game": "hue", "seats": TWO, "clock": {"minutes": 0}}, "clock.minutes"),
        ({"game": "hue", "seats": TWO, "clock": {"minuets": 5}}, "clock.minuets"),
        ({"game": 5, "seats": TWO}, "game must be text"),
        ([], "must be a JSON object"),
    ],
)
def test_a_bad_new_game_is_refused_with_the_reason(server, body, reason):
    headers = {"Content-Type": "application/json"}
    answer = server.http.post("/api/games", content=json.dumps(body), headers=headers)
    assert answer.status_code == 422
    assert reason in answer.json()["detail"]


@pytest.mark.parametrize("ply", [-1, 10**30, "0", True, None])
def test_a_bad_ply_is_refused(server, ply):
    assert server.create("hue", **TWO).move("L", ply, "B@c3").status_code == 422


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_over_1_mb_is_refused(server, chunked):
    body = b" " * (2**20 + 1)
    assert (
        server.http.post("/api/games", content=iter([body]) if chunked else body).status_code == 413
    )


@pytest.mark.parametrize(
    "path", ["/api/games/nothing", "/api/games/%00/record", "/games/nothing", "/new/go"]
)
def test_what_is_not_there_is_not_found(server, path):
    assert server.http.get(path).status_code == 404


def test_the_server_rolls_and_passes_and_the_log_record_and_state_agree(server):
    game = pipworks.load("movers", board=SHUFFLED)
    table, rng = server.create(str(game), **FOUR), random.Random(1)
    for _ in range(80):
        state = table.play_any(rng)
        if state["result"]:
            break
        assert not state["position"].endswith("-")
        assert state["moves"] not in ([], ["pass"])
    (record,) = pipworks.parse_records(table.record())
    assert (record.game, str(record.position), record.ply) == (
        game,
        state["position"],
        state["ply"],
    )
    logged = [event.get("roll") or event.get("move") for event in table.events(1)]
    assert list(filter(None, logged)) == [step.text for step in record.steps]
    assert "pass" in logged


def test_the_computer_answers_and_plays_to_a_result(server):
    table = server.create("movers", **dict.fromkeys(FOUR, "bot:novice"))
    result = wait_for(lambda: table.state()["result"])
    assert result["reason"] == "all home"
    assert f'[Result "{result["winner"]}"]' in table.record()


def test_a_game_in_which_nobody_can_ever_move_stops_unfinished(server):
    table = server.create(STUCK, **FOUR)
    state = table.state()
    assert (state["status"], state["result"], state["moves"]) == ("stopped", None, [])
    assert state["stopped"] == "nobody can move"
    assert '[Termination "nobody can move"]\n[Result "*"]' in table.record()


def test_watchers_who_join_during_fast_play_see_each_event_once(server):
    table = server.create("movers(board=medium)", **dict.fromkeys(FOUR, "bot:novice"))

    def watch(delay):
        wait_for(lambda: table.state()["event"] > delay)
        with table.socket() as connection:
            seen = []
            while not seen or seen[-1]["type"] != "end":
                seen.append(json.loads(connection.recv(60)))
        return seen

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(watch, range(0, 60, 10))) == [table.events()] * 6


def test_a_socket_dropped_at_every_ply_and_a_late_watcher_see_each_event_once(server):
    table, rng, seen = server.create("movers", **FOUR), random.Random(2), []
    with table.socket() as steady:
        for _ in range(15):
            last = table.play_any(rng)["event"]
            seen += table.events(len(seen), last)
        assert [json.loads(steady.recv(30)) for _ in seen] == seen == table.events(0, last)
        with pytest.raises(TimeoutError):
            steady.recv(0.2)
    assert [event["number"] for event in seen] == list(range(1, last + 1))


def test_a_socket_for_no_game_is_closed_with_the_reason(server):
    table = ServedGame(server, {"id": "nothing", "tokens": {}})
    with table.socket() as connection, pytest.raises(ConnectionClosed, match=r"4404.*not_found"):
        connection.recv(30)


def test_resigning_ends_the_game_and_the_record_says_so(server):
    table = server.create("hue", names={"D": 'Ada "]\\'}, **TWO)
    state = table.send("POST", "resignation", "D").json()
    assert (state["result"], state["moves"]) == ({"winner": "light", "reason": "resignation"}, [])
    assert table.move("L", 0, "B@c3").status_code == 409
    (record,) = pipworks.parse_records(table.record())
    assert (record.result, record.tags["Dark"]) == (
        pipworks.Result("light", "resignation"),
        'Ada "]\\',
    )


def test_a_team_resigns_once_a_human_partner_agrees(server):
    table = server.create("movers", **FOUR)
    assert table.send("POST", "resignation", "DM").json()["resigning"] == ["DM"]
    assert table.send("DELETE", "resignation", "DM").json()["resigning"] == []
    assert table.send("POST", "resignation", "DB").json()["result"] is None
    assert table.send("POST", "resignation", "DM").json()["result"]["winner"] == "light"


def test_a_computer_partner_need_not_agree(server):
    table = server.create("movers", **FOUR | {"DB": "bot:club"})
    assert table.send("POST", "resignation", "DM").json()["result"]["winner"] == "light"


def test_an_open_table_waits_unrolled_until_it_is_claimed_by_invitation(server):
    table = server.create("movers", **FOUR | {"LM": "open"})
    state, invitation = table.state(), table.created["invitation"]
    assert (state["status"], state["moves"], state["position"][-1]) == ("waiting", [], "-")
    assert table.move("DM", 0, "1-d4").status_code == 409

    def claim(secret):
        return server.http.post(f"{table.path}/seats/LM", json={"invitation": secret, "name": "Bo"})

    assert claim("a guess").status_code == 403
    seated = claim(invitation).json()
    assert (seated["status"], seated["names"]["LM"], list(seated["tokens"])) == (
        "playing",
        "Bo",
        ["LM"],
    )
    assert seated["moves"]
    assert claim(invitation).status_code == 409


def test_moves_that_arrive_together_each_get_their_own_answer(server):
    tables = [server.create("hue", **TWO) for _ in range(12)]
    moves = ["B@c3", "c7+", "nonsense"] * 4
    with ThreadPoolExecutor(12) as pool:
        answers = list(pool.map(lambda table, move: table.move("L", 0, move), tables, moves))
    assert [answer.status_code for answer in answers] == [200, 422, 422] * 4
    assert [table.state()["ply"] for table in tables] == [1, 0, 0] * 4
