"""Ratings as levels, and presets as games."""

import random

import pytest

import pipworks
from pipworks.games import preset_of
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
