"""Ratings as levels, presets as games, and the computer's resignation."""

import random

import pytest

import pipworks
from pipworks.games import preset_of
from tests.support.endgames import OVERWHELMING
from tests.support.servers import wait_for

pytestmark = pytest.mark.parametrize("server", ["sqlite"], indirect=True)


@pytest.mark.parametrize("name", pipworks.PRESETS)
def test_a_preset_is_played_by_a_rating_and_named_on_the_pages(server, name):
    game = pipworks.load(name)
    own, title = game.start().seat, preset_of(game).title
    table = server.create(name, **dict.fromkeys(game.seats, "bot:900") | {own: "human"})
    wait_for(lambda: table.state()["seat"] == own)
    ply = table.play_any(random.Random(1))["ply"]
    wait_for(lambda: table.state()["ply"] > ply)
    assert table.state()["game"] == pipworks.PRESETS[name]
    assert "Computer (900)" in table.record()
    for page in (f"/games/{table.id}", f"/rules/{game.name}?game={name}"):
        assert f"{title}: our house rules, not the author" in server.http.get(page).text


def test_the_computer_resigns_only_when_a_seated_person_accepts(server):
    def ask(method, table, token=None):
        headers = {"Authorization": f"Bearer {token or table.tokens['L']}"}
        return server.http.request(method, f"/ui/games/{table.id}/concession", headers=headers)

    level = server.create("hue(size=6)", L="human", D="bot:900")
    people = server.create("hue(size=6)", L="human", D="human", position=OVERWHELMING)
    for table in (level, people):
        assert (ask("GET", table).json(), ask("POST", table).status_code) == (None, 409)
    lost = server.create("hue(size=6)", L="human", D="bot:900", position=OVERWHELMING)
    before = lost.state()
    assert ask("GET", lost).json() == OVERWHELMING
    assert ask("POST", lost, level.tokens["L"]).status_code == 403
    assert lost.state() == before
    assert ask("POST", lost).json()["result"] == {"winner": "light", "reason": "resignation"}
    assert ask("POST", lost).status_code == 409
    (record,) = pipworks.parse_records(lost.record())
    assert (record.result.winner, record.result.reason) == ("light", "resignation")
