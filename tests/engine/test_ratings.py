from itertools import pairwise

import numpy as np
import pytest

import pipworks
from pipworks.bots import level_named, measured_game, rating_notes
from pipworks.bots.ratings import effort_of
from pipworks.games import KITS
from tests.support.games import SHUFFLED, random_record
from tools.ladder.__main__ import GAMES
from tools.ladder.duels import duel


@pytest.mark.parametrize("text", GAMES)
def test_each_board_and_preset_has_its_own_rising_scale_from_400(text):
    game = pipworks.load(text)
    ladder, ratings = KITS[game.name].computer.ladder, pipworks.level_ratings(game)
    assert (measured_game(game), list(ratings), ratings["novice"]) == (
        game,
        [*pipworks.LEVELS],
        400,
    )
    scale = ladder.scales[str(game)]
    assert len(scale) == len(ladder.rungs)
    assert all(lower < higher for lower, higher in pairwise(scale))
    for level, rating in ratings.items():
        assert effort_of(game, str(rating)) == effort_of(game, level)


def test_the_presets_on_offer_are_measured_and_the_retired_ones_are_not():
    for kit in KITS.values():
        for preset in kit.presets:
            is_measured = str(pipworks.load(preset.name)) in kit.computer.ladder.scales
            assert is_measured == (preset.name in GAMES) == (not preset.retired)


@pytest.mark.parametrize("text", GAMES)
def test_a_higher_rating_never_tries_less_or_errs_more(text):
    game = pipworks.load(text)
    efforts = [effort_of(game, str(rating)) for rating in range(300, 4500, 7)]
    for weaker, stronger in pairwise(efforts):
        for name in ("work", "depth", "candidates"):
            assert getattr(weaker, name) <= getattr(stronger, name) + 1e-9
        assert stronger.haste <= weaker.haste or weaker.depth == 1
        for name in ("temperature", "greed", "carelessness", "noise"):
            assert getattr(weaker, name) >= getattr(stronger, name) - 1e-9


@pytest.mark.parametrize(
    ("text", "rating"), [("hue(size=6)", 480), ("hue(size=6)", 1530), ("movers", 430)]
)
@pytest.mark.slow
def test_150_points_score_about_70_percent(text, rating):
    game = pipworks.load(text)
    weaker, stronger = (effort_of(game, str(each)) for each in (rating, rating + 150))
    assert duel(game, stronger, weaker, pairs=300, seed=7) == pytest.approx(0.7, abs=0.07)


@pytest.mark.parametrize(("beyond", "level"), [(-5, "novice"), (399, "novice"), (10**40, "master")])
def test_a_rating_beyond_the_scale_plays_at_its_nearer_end(beyond, level):
    positions = random_record(pipworks.load("hue(size=6)"), seed=1, moves=8).positions
    first, second = pipworks.Bot(beyond, seed=1), pipworks.Bot(level, seed=1)
    assert list(map(first.choose, positions)) == list(map(second.choose, positions))


@pytest.mark.parametrize("given", [900, "900", " 0900 ", 900.2, "900.0", np.int16(900), "\uff1900"])
def test_a_rating_is_a_number_or_its_text(given):
    assert level_named(given) == pipworks.Bot(given).level == "900"


@pytest.mark.parametrize("given", [True, None, float("nan"), "9oo", "1,200", "1.200", "9" * 5000])
def test_what_is_no_rating_is_refused(given):
    with pytest.raises(pipworks.ParseError, match="a rating"):
        pipworks.Bot(given)


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("hue(size=6,distance=king)", "hue(size=6)"),
        ("hue-short(pool=6)", "hue-short"),
        ("hue-short(size=8)", "hue"),
        ("movers(board=large,doubles=exact)", "movers(board=large)"),
        ("movers-short(first=light)", "movers-short"),
        ("movers-tuned", "movers(board=large)"),
        (f"movers(board={SHUFFLED})", "movers"),
    ],
)
def test_other_rules_use_the_nearest_scale_and_say_so(text, nearest):
    game, measured = pipworks.load(text), pipworks.load(nearest)
    assert pipworks.level_ratings(game) == pipworks.level_ratings(nearest)
    (note,) = rating_notes(game, ["450", "club"])
    assert note.endswith(f"those of {nearest}.")
    assert rating_notes(measured, ["450"]) == rating_notes(game, ["club"]) == []


def test_a_rating_beyond_the_scale_is_remarked_on():
    game = pipworks.load("movers")
    top = pipworks.level_ratings(game)["master"]
    assert rating_notes(game, ["2000"]) == [
        f"Ratings in this game run from 400 to {top}, so 2000 plays at {top}."
    ]
