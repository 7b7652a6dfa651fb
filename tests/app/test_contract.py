"""The operations, called by name as a page does, on SQLite, PostgreSQL and a browser's store."""

import json

import pytest

import pipworks
from pipworks.app.catalogue import OPERATIONS
from pipworks.core.serialization import to_json
from tests.support.endgames import OVERWHELMING
from tests.support.findings import NEARLY_HOME
from tests.support.servers import FOUR, TWO, new_database, serving
from tests.support.static_site import Worker

SMALL = "hue(size=6)"
HERE = {"game": "movers", "position": NEARLY_HOME}


@pytest.fixture(scope="module", params=["sqlite", "postgresql", "browser"])
def backend(request, tmp_path_factory):
    if request.param == "browser":
        with pytest.MonkeyPatch.context() as patch:  # These engines are not WebAssembly.
            patch.setattr("pipworks.site.worker.main.load_engine", lambda name: None)
            yield Worker()
        return
    with serving(new_database(request.param, request, tmp_path_factory.mktemp("app"))) as server:
        server.http.get("/")  # For its cookie.
        yield server


class Game:
    def __init__(self, backend, game=SMALL, seats=TWO, **terms):
        answer = backend.call("tables/create", game=game, seats=seats, **terms)
        assert answer.status_code == 200, answer.text
        self.backend, self.created = backend, answer.json()
        self.id, self.tokens = self.created["id"], dict(self.created["tokens"])

    def do(self, name, /, *seats, **arguments):
        tokens = [self.tokens.get(seat, seat) for seat in seats]
        return self.backend.call(f"tables/{name}", tokens, game_id=self.id, **arguments)

    def state(self):
        return self.do("state").json()


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def test_a_new_game_is_its_state_with_a_token_for_each_person(backend):
    game = Game(backend, seats={"L": "human", "D": "bot:900"}, names={"L": "Player"})
    assert game.created == game.state() | {"tokens": {"L": game.tokens["L"]}, "invitation": None}
    assert len(game.created["moves"]) == len(pipworks.load(SMALL).start().moves())
    assert game.created["occupants"] == {
        "L": {"kind": "person", "name": "Player", "level": None, "rating": None},
        "D": {"kind": "computer", "name": None, "level": None, "rating": 900},
    }


@pytest.mark.parametrize(
    ("change", "code", "reason"),
    [
        ({"game": "hoe"}, "malformed", "Did you mean 'hue'?"),
        ({"game": 5}, "malformed", "game must be text"),
        ({"seats": {"L": "human"}}, "malformed", "who takes L and D"),
        ({"clock": {"minutes": 601}}, "malformed", "clock minutes must be at most 600"),
        ({"clock": {"minutes": 10**400}}, "malformed", "must be a number"),
        ({"clock": {"minuets": 5}}, "malformed", "clock minuets is not known here"),
        ({"clock": {}}, "malformed", "or else days"),
        ({"clock_waits": 1}, "malformed", "clock waits must be true or false"),
        ({"names": dict.fromkeys(map(str, range(17)), "")}, "over_limit", "at most 16 items"),
    ],
)
def test_a_bad_new_game_is_refused_with_its_cause(backend, change, code, reason):
    answer = backend.call("tables/create", **{"game": SMALL, "seats": TWO} | change)
    assert (refusal(answer), reason in answer.text) == ((422, code), True), answer.text


def test_a_move_sent_twice_is_played_once_and_a_late_one_is_told_the_state(backend):
    game = Game(backend)
    first, again = (game.do("move", "L", ply=0, move=text) for text in ("B@c3", "b@C3"))
    assert first.json() == again.json() == game.state()
    late = game.do("move", "L", ply=0, move="R@c4")
    assert refusal(late) == (409, "conflict")
    assert late.json().items() >= game.state().items() >= {"ply": 1}.items()


def test_only_a_seats_token_moves_and_only_by_the_rules(backend):
    game = Game(backend)
    refusals = [refusal(game.do("move", *by, ply=0, move="B@c3")) for by in ([], ["D"], ["guess"])]
    assert refusals == [(401, "no_token"), (403, "forbidden"), (403, "forbidden")]
    assert refusal(game.do("move", "L", ply=0, move="c6+")) == (422, "illegal_move")
    assert game.state()["ply"] == 0


def test_what_is_not_there_is_not_found(backend):
    assert refusal(backend.call("tables/state", game_id="nothing")) == (404, "not_found")
    assert refusal(backend.call("coach/riddle")) == (404, "not_found")


def test_an_open_seat_is_claimed_once_by_invitation(backend):
    game = Game(backend, "movers", FOUR | {"LM": "open"})
    claim = {"seat": "LM", "invitation": game.created["invitation"], "name": "Bo"}
    assert refusal(game.do("claim", seat="LM", invitation="guess")) == (403, "forbidden")
    seated = game.do("claim", **claim, randomness="ab" * 8).json()
    assert (seated["status"], [*seated["tokens"]]) == ("playing", ["LM"])
    assert (seated["names"]["LM"], seated["dice"]["randomness"]) == ("Bo", {"LM": "ab" * 8})
    assert refusal(game.do("claim", **claim)) == (409, "conflict")


def test_a_browser_comes_back_to_its_seats_and_lists_its_games(backend):
    game = Game(backend, seats={"L": "human", "D": "bot:novice"}, clock={"days": 2})
    game.tokens = game.do("sit", offered=[]).json()["tokens"]
    lists = backend.call("tables/lists").json()
    (listed,) = [each for each in lists["under_way"] if each["id"] == game.id]
    assert (listed["held"], listed["is_due"], listed["clock"]) == (["L"], True, "2 days a move")
    assert game.do("resign", "L").json()["result"] == {"winner": "dark", "reason": "resignation"}
    assert game.id not in [each["id"] for each in backend.call("tables/lists").json()["under_way"]]


def test_a_take_back_never_rolls_again_and_the_secret_shows_only_at_the_end(backend):
    game = Game(backend, "movers", FOUR, assistance=True)
    seat, move = (
        game.created["seat"],
        {"ply": game.created["ply"], "move": game.created["moves"][0]},
    )
    first = game.do("move", seat, **move).json()
    game.do("take-back", seat, ply=first["ply"])
    assert game.do("move", seat, **move).json()["position"] == first["position"]
    assert game.do("resign", "DM").json()["resigning"] == ["DM"]
    assert game.do("play-on", "DM").json()["resigning"] == []
    seen = game.do("state").text + game.do("record").text
    secret = game.do("resign", "DM", "DB").json()["dice"]["secret"]
    assert (secret in seen, secret in game.do("record").json()) == (False, True)


def test_a_draw_needs_both_sides(backend):
    game = Game(backend)
    assert game.do("draw", "L").json()["offering_draw"] == "L"
    assert game.do("no-draw", "D").json()["offering_draw"] is None
    assert refusal(game.do("draw", "D", accepting=True)) == (409, "conflict")
    game.do("draw", "L")
    assert game.do("draw", "D").json()["result"] == {"winner": None, "reason": "agreement"}


def test_the_clocks_wait_until_everyone_has_arrived(backend):
    game = Game(backend, clock={"minutes": 5}, clock_waits=True)
    assert [game.do("arrive", seat).json()["awaited"] for seat in "LD"] == [["D"], []]


def test_a_rematch_is_made_once_with_the_sides_swapped(backend):
    game = Game(backend, names={"L": "Ann"})
    assert refusal(game.do("rematch", "L")) == (409, "conflict")
    game.do("resign", "L")
    first, second = (game.do("rematch", "L").json() for _ in range(2))
    assert first == second
    assert (first["id"], [*first["invitations"]]) == (game.state()["rematch"], ["D"])
    game.id, invitation = first["id"], first["invitations"]["D"]
    assert refusal(game.do("claim", seat="L", invitation=invitation)) == (403, "forbidden")
    assert game.do("claim", seat="D", invitation=invitation).json()["names"]["D"] == "Ann"


def test_the_computer_resigns_only_a_lost_game_and_only_when_a_seated_person_accepts(backend):
    seats = {"L": "human", "D": "bot:900"}
    for game in (Game(backend, seats=seats), Game(backend, position=OVERWHELMING)):
        assert game.do("concession").json() is None
        assert refusal(game.do("accept-concession", "L")) == (409, "conflict")
    lost = Game(backend, seats=seats, position=OVERWHELMING)
    before = lost.state()
    assert lost.do("concession").json() == OVERWHELMING
    assert refusal(lost.do("accept-concession", "guess")) == (403, "forbidden")
    assert lost.state() == before
    assert lost.do("accept-concession", "L").json()["result"]["winner"] == "light"
    assert refusal(lost.do("accept-concession", "L")) == (409, "conflict")
    (record,) = pipworks.parse_records(lost.do("record").json())
    assert record.result == pipworks.Result("light", "resignation")
    assert lost.do("rated").json()["flaw"] == "position"


def test_each_question_for_the_coach_is_answered_as_its_function_answers_it(backend):
    findings = backend.call("coach/review", **HERE, steps=["1xb2"]).json()
    assert (findings[0]["verdict"], findings[0]["better"]) == ("blunder", "1-a2-b2-c3")
    record = f'[Game "movers"] [Position "{NEARLY_HOME}"] 1xb2'
    asked = {
        "coach/hints": HERE,
        "coach/review": HERE | {"steps": ["1xb2"], "earlier": findings, "players": {"chosen": 500}},
        "coach/judge": HERE | {"move": "1xb2"},
        "coach/merit": HERE | {"move": "1-a2-b2-c3"},
        "coach/summary": {"game": "movers", "findings": findings, "players": {"seats": "DM=human"}},
        "coach/annotate": {"record": record, "findings": findings},
    }
    for name in (name for name in OPERATIONS if name.startswith("coach/")):
        wanted = OPERATIONS[name].function(**OPERATIONS[name].read(asked[name]))
        assert backend.call(name, **asked[name]).json() == json.loads(to_json(wanted))
    for change in ({"loss": 1e308}, {"verdict": "howler"}, {"seat": "X"}, {"line": ["9-z9"]}):
        spoilt = backend.call("coach/annotate", record=record, findings=[findings[0] | change])
        assert spoilt.status_code == 422, change


@pytest.mark.parametrize(
    ("name", "arguments", "words"),
    [
        ("coach/judge", HERE, "move is missing"),
        ("coach/judge", HERE | {"move": "2-a1"}, "home"),
        ("coach/review", HERE | {"steps": ["pass"] * 17}, "at most 16"),
        ("coach/review", HERE | {"players": {"chosen": -1}}, "must be at least 0"),
        ("coach/merit", HERE | {"move": "2-a1"}, "home"),
        ("coach/annotate", {"record": "", "findings": []}, "no game"),
        ("board/views", HERE | {"position": "x" * 9000}, "at most 8,192"),
        ("board/edit", HERE | {"tool": "spade", "spots": []}, "cannot be used there"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(backend, name, arguments, words):
    answer = backend.call(name, **arguments)
    assert (answer.status_code, words in answer.json()["detail"]) == (422, True), answer.text
