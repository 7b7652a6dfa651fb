"""Whatever states the rules states those in force, for every value of every option."""

import html
import io

import pytest
from pypdf import PdfReader

import pipworks
from pipworks.games import KITS, kit_of
from pipworks.printing.edition import edition_for
from pipworks.printing.sets import print_set
from tests.support.games import SHUFFLED, one_option_changed, short_id


def sentences(game):
    """Those of the values in force, and those of all the other values."""
    options = kit_of(game).options
    own = {option.wording(game.options[option.name]).sentence for option in options}
    every = {option.wording(value).sentence for option in options for value in option.values}
    return own, every - own


def assert_states(game, text):
    own, others = sentences(game)
    text = " ".join(text.split())
    assert [each for each in own if each not in text] == []
    assert [each for each in others if each in text] == []


@pytest.mark.parametrize("name", KITS)
def test_no_two_values_share_a_label_or_a_sentence(name):
    wordings = [option.wording(value) for option in KITS[name].options for value in option.values]
    assert len({*(label for label, _ in wordings)}) == len(wordings)
    assert len({*(sentence for _, sentence in wordings)}) == len(wordings)


@pytest.mark.parametrize("game", one_option_changed(), ids=short_id)
def test_the_guide_and_the_rulebook_state_each_rule_in_force_and_no_other(game):
    assert_states(game, " ".join(text for _, text in kit_of(game).guide.rules_of(game)))
    book = edition_for(game)
    assert_states(game, " ".join(text for part in book.sections for text in part.paragraphs))


@pytest.mark.parametrize("server", ["sqlite"], indirect=True)
def test_so_do_the_pages(server):
    for game in one_option_changed():
        for page in ("rules", "analysis", "new"):
            answer = server.http.get(f"/{page}/{game.name}", params={"game": str(game)})
            assert_states(game, html.unescape(answer.text))


@pytest.mark.parametrize(
    "game",
    [
        "hue(size=6,home_rows=2,start_pips=3,distance=king,promotion=before,captured=pool,"
        "own_captures=false,influence_moves=false,quiet_limit=40,influence_control=majority,"
        "pool=3,lose_at=2,head_start=true)",
        "movers(board=large,crossing=enter,doubles=exact,centre=any-step,captures=landing,"
        "first=light,builders_in_centre=true,breaking=die,building=any,head_start=true)",
    ],
    ids=short_id,
)
@pytest.mark.usefixtures("without_drawings")
def test_so_does_the_printed_aid_on_its_one_page(game):
    game = pipworks.load(game)
    pages = PdfReader(io.BytesIO(print_set(game, "letter", "full", "sheet").pdf)).pages
    texts = [page.extract_text() for page in pages]
    (aid,) = [index for index, text in enumerate(texts) if "at a glance" in text]
    assert_states(game, texts[aid])
    assert "The board" in texts[aid + 1][:20]


def test_the_appendix_says_where_a_house_rule_overrides_a_ruling():
    rulings = edition_for(pipworks.load("hue(own_captures=false)")).rulings
    (amended,) = [each for each in rulings if each.ruled.startswith("In this game")]
    assert (amended.code, "spare every die" in amended.ruled) == ("H7", True)


def test_a_figure_on_another_board_says_so_and_the_set_up_is_ones_own():
    game = pipworks.load("movers", board=SHUFFLED)
    figures = {figure.key: figure for figure in edition_for(game).figures}
    assert figures.pop("start").game == str(game)
    assert all("small board, not yours" in figure.caption for figure in figures.values())
