"""Every page offers the author's rules first, and none offers a retired preset."""

import json
from io import BytesIO

import pytest
from pypdf import PdfReader

import pipworks
from pipworks.app.puzzles import pages as puzzles
from pipworks.app.puzzles.questions import shelves
from pipworks.app.rulebooks.pages import rulebook, strategy_guide
from pipworks.app.study import pages as study
from pipworks.app.tables import pages as tables
from pipworks.app.tables.home import card_of
from pipworks.app.views.ratings import scale_of
from pipworks.games import KITS, RETIRED_SCALES
from pipworks.games.rule_sets import rule_set_in_form, rule_sets, title_of
from pipworks.printing.sets import print_set
from tests.support.games import ROOT
from tests.support.pages import lists_in
from tests.support.static_site import Worker

OFFERED = {"hue": ["hue(size=6)", "hue", "hue-short"], "movers": ["movers", "movers-short"]}
PAGES = [tables.new_game, puzzles.puzzles, study.analysis, strategy_guide, rulebook]
RETIRED = [preset for kit in KITS.values() for preset in kit.presets if preset.retired]


@pytest.mark.parametrize("name", KITS)
def test_the_authors_rules_come_first_and_then_the_short_game(name):
    offered = list(map(pipworks.load, OFFERED[name]))
    assert [each.game for each in rule_sets(KITS[name])] == offered
    shelved = [pipworks.load(shelf.game) for shelf in shelves(name)]
    assert shelved[0] == offered[0]
    assert [game for game in shelved if game in offered] == [g for g in offered if g in shelved]


def test_the_name_that_a_browser_kept_for_the_original_rules_still_means_6x6():
    assert {each.name: str(each.game) for each in rule_sets(KITS["hue"])}["hue"] == "hue(size=6)"


@pytest.mark.parametrize("name", KITS)
@pytest.mark.parametrize("page", [*PAGES, study.lesson], ids=lambda page: page.__name__)
def test_a_page_opens_on_the_authors_rules_and_offers_the_others(name, page):
    shown = page(name, len(KITS[name].guide.lessons)) if page is study.lesson else page(name)
    assert shown.context["game"] == pipworks.load(OFFERED[name][0])
    text = shown.html()
    for each in rule_sets(KITS[name])[1:]:
        is_without_puzzles = page is puzzles.puzzles and not pipworks.puzzles(each.game)
        assert each.title in text or is_without_puzzles
    assert [preset.title for preset in RETIRED if preset.title in text] == []


@pytest.mark.parametrize("preset", RETIRED, ids=lambda preset: preset.name)
def test_a_retired_preset_leaves_the_home_page_but_keeps_its_name_and_its_ratings(preset):
    game = pipworks.load(preset.name)
    assert preset.title not in [offer.title for offer in card_of(game.name).offers]
    assert title_of(game, 26) == preset.title
    assert f"{preset.title}: our house rules" in tables.new_game(game.name, preset.name).html()
    scale = scale_of(game)
    assert (scale.game, scale.least, scale.most) == (preset.game, *RETIRED_SCALES[preset.name])
    assert scale in card_of(game.name).scales


def test_games_that_a_release_stored_under_a_retired_preset_are_listed_and_open():
    kept = json.loads((ROOT / "tests/released/0.2.0/browser-store.json").read_bytes())
    quick = pipworks.PRESETS["hue-quick"]
    ids = [key for key, each in kept["expected"].items() if each["state"]["game"] == quick]
    worker = Worker(kept["games"])
    listed = [each["rules"] for each in lists_in(worker.get("/"))["own"]]
    assert listed.count("Quick game") == len(ids) == 2
    for game_id in ids:
        assert "Quick game: our house rules" in worker.get(f"/games/{game_id}").text


@pytest.mark.usefixtures("without_drawings")
def test_the_authors_small_game_is_not_called_a_house_rule():
    assert "House rules" not in rulebook("hue").html()
    pages = PdfReader(
        BytesIO(print_set(pipworks.load("hue(size=6)"), "a4", "low", "auto").pdf)
    ).pages
    words = " ".join(page.extract_text() for page in pages)
    assert words.count("the author's own game") == 2
    assert "House rules:" not in words


def test_a_board_of_ones_own_goes_with_any_rule_set_but_another_built_in_one_does_not():
    own = ROOT / "tests/vectors/shuffled.toml"
    for name in ("movers", "movers-short"):
        assert rule_set_in_form(pipworks.load(name, board=own)).name == name
        assert rule_set_in_form(pipworks.load(name, board="medium")) is None
