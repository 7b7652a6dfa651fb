import random

import pytest

from tests.support.commands import WITH_THIRD_GAME, run
from tests.support.servers import Server


def test_it_is_played_in_the_terminal_and_its_record_replays(tmp_path):
    saved, typed = tmp_path / "sprint.pip", "go9\nhint\ngo1\nundo\n" + "go1\n" * 13
    played = run("play", "sprint", "--save", saved, typed=typed, **WITH_THIRD_GAME)
    assert "'go9' is not a move" in played.stderr
    assert "Sprint has no computer player" in played.stderr
    assert "go1: North runs 1." in played.stdout
    assert "Light wins (finish)" in played.stdout
    assert run("replay", saved, **WITH_THIRD_GAME).stdout == "game 1: 7 6 S 0  light (finish)\n"


def test_it_is_played_over_http_with_dice_that_verify(tmp_path):
    with Server("serve", "--port", 0, **WITH_THIRD_GAME) as server:
        table, rng = server.create("sprint", N="human", S="human"), random.Random(1)
        while not (result := table.play_any(rng)["result"]):
            pass
        assert result["reason"] == "finish"
        (tmp_path / "sprint.pip").write_text(table.record())
        refused = server.http.post(
            "/api/games", json={"game": "sprint", "seats": {"N": "human", "S": "bot:club"}}
        )
        assert refused.json()["detail"] == "Sprint has no computer player"
        pages = ("", "new/sprint", "analysis/sprint", "rules/sprint", "learn/sprint")
        statuses = [server.http.get(f"/{page}").status_code for page in pages]
        assert statuses == [200, 200, 200, 404, 404]
    assert "rolls checked" in run("verify", tmp_path / "sprint.pip", **WITH_THIRD_GAME).stdout


@pytest.mark.parametrize(
    ("command", "lack"), [("print", "rulebook"), ("lab", "playtests"), ("review", "computer")]
)
def test_a_part_that_it_lacks_is_named(command, lack, tmp_path):
    (record := tmp_path / "sprint.pip").write_text('[Game "sprint"] d3 go3')
    done = run(command, record if command == "review" else "sprint", **WITH_THIRD_GAME)
    assert (done.returncode, f"Sprint has no {lack}" in done.stderr) == (1, True)
