import json
import math
import re
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

import pipworks
from pipworks.lab.matches.ratings import fit_ratings
from pipworks.lab.reporting.columns import in_columns
from tests.support.clusters import cluster
from tests.support.commands import invoke, run
from tests.support.own_bots import FIRST_MOVE, write_bot

GAME = "hue(size=6)"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_two_players_ratings_differ_by_the_elo_of_their_score():
    ratings = fit_ratings({("a", "b"): (750, 250), ("a", "idle"): (0, 0)})
    assert list(ratings) == ["a", "b"]
    assert ratings["a"].value == pytest.approx(-ratings["b"].value)
    assert 2 * ratings["a"].value == pytest.approx(400 * math.log10(3), abs=0.1)


@pytest.mark.parametrize("games", [10, 10**6])
def test_a_sweep_has_a_finite_rating_that_is_surely_ahead(games):
    ratings = fit_ratings(dict.fromkeys(combinations("abc", 2), (games, 0)))
    best, middle, worst = ratings.values()
    assert worst.high < 0 < best.low < best.value < best.high < 4000
    assert middle.value == pytest.approx(0, abs=0.01)


@pytest.mark.slow
def test_the_ratings_intervals_cover_95_times_in_100():
    rng, truth, hits = np.random.default_rng(1), {"a": 300, "b": 0, "c": -50, "d": -250}, []
    for _ in range(100):
        chances = {
            (a, b): 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400)) for a, b in combinations(truth, 2)
        }
        scores = {pair: (won := rng.binomial(20, p), 20 - won) for pair, p in chances.items()}
        hits += [each.low <= truth[name] <= each.high for name, each in fit_ratings(scores).items()]
    assert 0.92 < np.mean(hits) < 0.98


@pytest.mark.slow
def test_a_class_is_ranked_whatever_some_of_its_bots_do():
    first, last = write_bot(Path("first.py")), write_bot(Path("last.py"), "os._exit(0)")
    Path("broken.py").write_text("def (")
    players = (last, "broken.py:Bot", first, "random")
    done = run("league", GAME, *players, "--games", 3, "--json", "o", "--records", "o.pip")
    found, records = json.loads(Path("o").read_text()), list(pipworks.read_records("o.pip"))
    assert done.returncode == 1
    assert "left out, as the bot 'broken.py:Bot' cannot be loaded" in done.stderr
    assert [record.tags["Number"] for record in records] == list("123456789")
    for player in found["players"]:
        won = sum(r.tags.get((r.result.winner or "").title()) == player["name"] for r in records)
        assert (player["won"], player["won"] + player["drawn"] + player["lost"]) == (won, 6)
    assert (found["players"][2]["name"], found["players"][2]["forfeited"]) == (last, 6)
    assert re.search(r"^3 +last.py:Bot +-\d+ +-\d+ to -\d+ +0 +0 +6 +6$", done.stdout, re.MULTILINE)
    assert re.search(r"^3 +last.py:Bot +0 +0 +·$", done.stdout, re.MULTILINE)


@pytest.mark.parametrize(
    "harm", ["open(helper.__file__, 'a').write('x = 1\\n')", "os.remove(__file__)"]
)
@pytest.mark.slow
def test_a_bot_that_rewrites_its_own_code_is_left_out_and_the_others_are_ranked(harm):
    Path("helper.py").touch()
    players = ["random", write_bot(Path("a.py")), "novice"]
    rewriter = write_bot(Path("b.py"), f"{harm}; os._exit(0)", "helper, os")
    done = invoke("league", GAME, rewriter, *players, "--games", 2, "--workers", 1, "--json", "o")
    found = json.loads(Path("o").read_text())
    assert {player["name"] for player in found["players"]} == {*players}
    assert all(player["rating"]["value"] is not None for player in found["players"])
    assert (done.returncode, found["games"], found["forfeits"]) == (1, 6, [])
    assert "left out, as the bot 'b.py:Bot' did not stay the same" in done.stderr


def test_a_pairing_that_repeats_its_games_weighs_as_its_distinct_ones():
    players = [write_bot(Path("a.py")), write_bot(Path("b.py"), "return None")]
    few, many = (pipworks.league(GAME, players, games=n, opening=0) for n in (2, 40))
    assert (many["distinct_games"], many["players"][0]["won"]) == (2, 40)
    assert many["players"][0]["rating"] == few["players"][0]["rating"]


@pytest.mark.slow
def test_a_resumed_league_and_one_on_a_cluster_find_the_same(tmp_path):
    stop = "if os.path.exists('stop'): os.kill(os.getppid(), 2); time.sleep(60)"
    players = ["random", write_bot(Path("a.py")), write_bot(Path("b.py"), f"{stop}\n{FIRST_MOVE}")]
    expected = pipworks.league(GAME, players, games=2)
    command = ("league", GAME, *players, "--games", 2, "--workers", 1, "--json", "o")
    Path("stop").touch()
    assert "stopped after 2 games" in run(*command).stderr
    Path("stop").unlink()
    assert "Going on from 2 finished games" in run(*command).stderr
    assert json.loads(Path("o").read_text()) == expected
    Path("elsewhere").mkdir()
    with cluster(tmp_path / "elsewhere", 1) as (address, _):
        assert pipworks.league(GAME, players, games=2, scheduler=address) == expected


def test_a_league_with_no_finished_game_rates_nobody():
    done = invoke(
        "league",
        GAME,
        "random",
        write_bot(Path("a.py")),
        "--games",
        1,
        "--turn-cap",
        3,
        "--workers",
        1,
    )
    assert re.search(r"^1 +random +– +– +0 +0 +0 +1$", done.stdout, re.MULTILINE)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"players": ["random"]}, "takes 2 to 200 players"),
        ({"players": "random"}, "give a list of the players"),
        ({"players": ["club", "Club"]}, "'club' is named twice"),
        ({"players": ["club", "random", "nothing.py:Bot"]}, "there is no file"),
        ({"time_limit": math.nan}, "a time limit is above 0"),
    ],
)
def test_a_mistake_is_named(arguments, reason):
    with pytest.raises(pipworks.PipworksError, match=reason):
        pipworks.league(GAME, **{"players": ["club", "random"]} | arguments)


def test_a_table_too_wide_for_the_terminal_goes_on_below(monkeypatch):
    monkeypatch.setenv("COLUMNS", "16")
    lines = in_columns(["#", "name", "a b", "c"], [["1", "日本\x1b", "10", "200"]], 1).split("\n")
    assert lines == [" " * 14 + "a", "#  name       b", "1  日本\\x1b  10", "", "#    c", "1  200"]
