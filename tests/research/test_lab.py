"""What playtests and matches find and report, and the mistakes that they name."""

import csv
import re
from statistics import median

import pytest

import pipworks
from pipworks.lab.estimates import wilson
from pipworks.lab.playtest import quick
from tests.support.commands import invoke
from tests.support.games import STUCK, random_record
from tests.support.lab import ONE_FROM_HOME, lab


def test_random_play_has_its_known_length_and_variants_are_told_apart(tmp_path):
    done, found = lab(
        tmp_path,
        *("hue", "--bot", "random", "--games", 5000),
        *(
            "--vary",
            "size=8,6",
            "--vary",
            "quiet_limit=100,99",
            "--csv",
            "out.csv",
            "--html",
            "out.html",
        ),
    )
    variants = {variant["game"]: variant for variant in found["variants"]}
    assert list(variants) == [
        "hue",
        "hue(quiet_limit=99)",
        "hue(size=6)",
        "hue(size=6,quiet_limit=99)",
    ]
    for game, turns in (("hue", 316), ("hue(size=6)", 147)):
        mean = variants[game]["mean_turns"]
        assert mean["low"] - 1 < turns < mean["high"] + 1 < turns + 8
        assert sum(variants[game]["results"].values()) == 5000
        assert "lead_changes" not in variants[game]
    by_rank = sorted(variants.values(), key=lambda variant: variant["rank"])
    gaps = [abs(variant["light_share"]["value"] - 0.5) for variant in by_rank]
    assert gaps == sorted(gaps)
    for variant in by_rank:
        size, limit = map(pipworks.load(variant["game"]).options.get, ("size", "quiet_limit"))
        share, turns = variant["light_share"]["value"], variant["median_turns"]["value"]
        row = rf"^{variant['rank']} +{size} +{limit} +{share:.1%} \S+ +{turns:g} "
        assert re.search(row, done.stdout, re.MULTILINE)
    assert max(map(len, lines := done.stdout.splitlines())) <= 80
    assert len(lines) < 20
    assert "hue(size=6) really differs from hue in:" in (tmp_path / "out.html").read_text()
    assert "5,000 of 5,000 games" in done.stderr
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    (row,) = (row for row in rows if (row["game"], row["measure"]) == ("hue(size=6)", "mean_turns"))
    assert (float(row["value"]), row["is_real"]) == (
        variants["hue(size=6)"]["mean_turns"]["value"],
        "True",
    )
    sources = re.findall('(?:src|href)="(.{5})', (tmp_path / "out.html").read_text())
    assert sources == ["data:"] * (3 + 4 * 3)


def test_a_rule_that_never_comes_into_play_makes_no_real_difference(tmp_path):
    arguments = ("--bot", "random", "--turn-cap", 200, "--vary", "quiet_limit=900,1000")
    done, found = lab(tmp_path, "hue(size=6)", *arguments)
    assert "no real difference between" in done.stdout
    assert {each["difference"]["value"] for each in found["comparisons"]} == {0}


def test_a_game_past_the_cap_is_unfinished_and_a_boards_name_stays_text(tmp_path):
    game = STUCK.replace("stuck", "%3Cb%3E%24%5Cx%24")
    arguments = ("--games", 3, "--turn-cap", 40, "--bot", "novice", "--vary", "first=dark,light")
    done, found = lab(tmp_path, game, *arguments, "--html", "out.html", "--records", "out.pip")
    for variant in found["variants"]:
        assert (variant["unfinished"], variant["results"]["draw"]) == (3, 0)
    assert "count as unfinished" in " ".join(done.stdout.split())
    assert "&lt;b&gt;" in (page := (tmp_path / "out.html").read_text())
    assert "<b>" not in page
    assert [record.result for record in pipworks.read_records(tmp_path / "out.pip")] == [None] * 6


LAST_DIE = "B3D2..../....../....../....../....../L1..... L 0000000 0"


@pytest.mark.parametrize("bot", ["random", "club"])
def test_a_playtest_starts_from_a_position_and_keeps_its_roll(tmp_path, bot):
    found = pipworks.playtest(
        "movers", bot=bot, games=4, position=ONE_FROM_HOME, records=tmp_path / "out.pip"
    )
    records, (variant,) = list(pipworks.read_records(tmp_path / "out.pip")), found["variants"]
    assert {str(record.positions[0]) for record in records} == {found["position"]}
    assert variant["median_turns"]["value"] == median(record.ply for record in records)
    light = sum(record.result.winner == "light" for record in records)
    assert variant["light_share"]["value"] == light / 4
    assert bot == "random" or (variant["median_turns"]["value"], light) == (1, 0)


def test_games_that_repeat_from_a_position_are_owned_up_to(tmp_path):
    arguments = ("hue(size=6)", "expert", "club", "--games", 8, "--turn-cap", 1)
    arguments += ("--position", LAST_DIE.lower(), "--records", "out.pip")
    done, found = lab(tmp_path, *arguments, command="match")
    games = [record.steps for record in pipworks.read_records(tmp_path / "out.pip")]
    assert found["repeated_games"] == 8 - len(set(games)) > 0
    assert f"From the position {LAST_DIE}\n{found['repeated_games']} games repeat" in done.stdout


def test_a_match_of_one_game_played_sixty_times_is_as_uncertain_as_one_pair():
    def match(games):
        return pipworks.match("movers", "club", "expert", games=games, position=ONE_FROM_HOME)

    many = match(60)
    assert (many["distinct_games"], many["won"]) == (1, 30)
    assert many["score"] == match(2)["score"]
    assert many["score"]["low"] < 0.1


@pytest.mark.parametrize("bot", ["random", "club"])
def test_a_playtests_intervals_rest_on_its_distinct_games(tmp_path, bot):
    start, path = "c3,c3,c3,d2 s,s c3,c3,c3,b2 s,s - - DM -", tmp_path / "out.pip"
    found = pipworks.playtest("movers", bot=bot, games=80, position=start, turn_cap=2, records=path)
    (variant,), records = found["variants"], list(pipworks.read_records(path))
    distinct = len({record.steps for record in records})
    assert (variant["distinct_games"], found["repeated_games"]) == (distinct, 80 - distinct)
    decided = len({record.steps for record in records if record.result})
    assert decided < variant["results"]["dark"]
    for key, games in (("dark_wins", distinct), ("light_share", decided)):
        assert variant[key] == pytest.approx(vars(wilson(variant[key]["value"], games)), 1e-4)


def test_one_game_over_and_over_shows_no_real_difference_and_no_sure_skill():
    found = pipworks.playtest(
        "movers", vary={"doubles": ["up-to", "exact"]}, bot="club", games=40, position=ONE_FROM_HOME
    )
    variant = found["variants"][0]
    assert (found["comparisons"], found["repeated_rival_games"]) == ([], 38)
    assert (variant["mean_turns"]["low"], variant["median_turns"]["low"]) == (None, None)
    assert variant["stronger_wins"]["high"] > 0.9


def test_the_editors_playtest_gives_a_share_only_from_enough_distinct_games():
    game = pipworks.load("movers")
    records = [random_record(game, seed=seed, moves=5) for seed in range(20)]
    assert "None had ended" in " ".join(quick.in_words(records))
    for record in records:
        record.stop("dark", "resignation")
    for few in (records[:1], records[:2] * 30):
        words = " ".join(quick.in_words(few))
        assert f"Light won 0 and Dark won {len(few)}. That is too few different games" in words
    words = " ".join(quick.in_words(records * 2))
    assert "share is 0% (95% interval 0% to 16%), so the board favours Dark." in words


def test_variants_can_be_listed_and_ranked_by_any_measure():
    variants = ["hue(size=6)", pipworks.load("hue")]
    for rank, expected in (("median_turns", [1, 2]), ("median-turns=900", [2, 1])):
        found = pipworks.playtest(variants, bot="random", games=50, rank=rank)
        assert [variant["rank"] for variant in found["variants"]] == expected


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"game": ["hue", "movers"]}, "variants of the same game"),
        ({"game": []}, "takes one game"),
        ({"vary": {"size": 6}}, "give a list of the values of 'size'"),
        ({"vary": {"size": [6, 8]}, "position": LAST_DIE}, "no position of hue:"),
        ({"position": LAST_DIE.replace("D2", ".")}, "already over"),
        ({"rank": "median_turn"}, "Did you mean 'median_turns'?"),
        ({"rank": "draws=nan"}, "a target is a number"),
        ({"games": 0}, "games must be at least 1"),
        ({"bot": pipworks.Bot()}, "a player must be text"),
        ({"workers": 0}, "workers must be at least 1"),
    ],
)
def test_a_bad_argument_is_named(arguments, reason):
    with pytest.raises(pipworks.ParseError, match=re.escape(reason)):
        pipworks.playtest(**{"game": "hue(size=6)"} | arguments)


def test_a_match_gives_a_score_and_elo_with_intervals(tmp_path):
    _, found = lab(tmp_path, "movers", "club", "novice", "--games", 120, command="match")
    score, elo = found["score"], found["elo"]
    assert 0.5 < score["low"] < score["value"] == pytest.approx(found["won"] / 120, 1e-5)
    assert 1 / (1 + 10 ** (-elo["high"] / 400)) == pytest.approx(score["high"], 1e-4)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["lab", "movers", "--vary", "dubles=exact"], "Did you mean 'doubles'?"),
        (["lab", "movers", "--vary", "doubles"], "OPTION=VALUE"),
        (["lab", "hue", "--bot", "randon"], "Did you mean 'random'?"),
        (["lab", "hue", "--json", "no/such.json"], "its folder does not exist"),
        (["lab", "hue", "--json", "a", "--csv", "a"], "two outputs"),
        (["lab", "hue", "--scheduler", "nonsense://"], "cannot reach a Dask scheduler"),
        (["match", "hue", "club", "nothing.py:Bot"], "cannot be loaded"),
        (["match", "hue", "club", "math:pi"], "no method choose"),
    ],
)
def test_a_mistake_is_named_before_any_game_is_played(tmp_path, arguments, reason):
    done = invoke(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout, reason in done.stderr) == (1, "", True), done.stderr
