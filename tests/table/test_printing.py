import math
import re
from dataclasses import replace

import pytest
from pypdf import PdfReader

import pipworks
from pipworks.core import svg
from pipworks.games import kit_of
from pipworks.printing import components
from pipworks.printing.components import scale_of_one_sheet
from pipworks.printing.document import Document, size_of
from pipworks.printing.edition import edition_for
from pipworks.printing.figures import drawn
from tests.support.commands import invoke
from tests.support.paper import pages_of, texts_of, words_on

EVERY_HOUSE_RULE = [
    "hue(size=6, home_rows=2, start_pips=3, distance=king, promotion=before, captured=pool, "
    "own_captures=false, influence_moves=false, quiet_limit=20)",
    "movers(board=large, crossing=either, doubles=exact, centre=any-step, captures=landing, "
    "first=light)",
]


def named(name):
    board = replace(pipworks.load("movers").options["board"], name=name)
    return pipworks.load("movers", board=board)


@pytest.mark.parametrize("game", EVERY_HOUSE_RULE, ids=["hue", "movers"])
@pytest.mark.slow
def test_a_set_is_whole_in_vectors_with_its_fonts_and_a_one_page_aid(game):
    pages, book = pages_of(game, "Letter"), edition_for(pipworks.load(game))
    texts = list(map(words_on, pages))
    assert [each.caption for each in book.figures if each.caption not in " ".join(texts)] == []
    (aid,) = [number for number, text in enumerate(texts) if "at a glance" in text]
    assert texts[aid + 1].startswith("The board")
    for page in pages:
        assert (page.mediabox.width, page.mediabox.height) == (612, 792)
        assert not page.images
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]


def test_a_set_asks_to_be_printed_at_actual_size():
    assert pages_of("hue")[0].pdf.viewer_preferences.print_scaling == "/None"


def test_there_is_a_stand_in_for_every_die_and_each_shows_one_to_six():
    text = words_on(pages_of("hue")[-1]).split("upright.")[1].rsplit("In-Hue-Ence", 1)[0]
    assert {letter: text.count(letter) for letter in "ROYGBIVLD"} == dict.fromkeys("ROYGBIVLD", 8)
    assert [text.count(str(pips)) for pips in range(1, 7)] == [72] * 6


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_square_holds_a_16_mm_die_even_on_one_sheet(paper):
    game = pipworks.load("hue")
    spot = kit_of(game).display.scene(game.start()).spots[0]
    assert spot.width * scale_of_one_sheet(Document(paper, "", low_ink=False), game) > 20


@pytest.mark.parametrize(
    ("game", "layout", "sheets"),
    [("movers", "auto", 1), ("movers", "tiled", 4), ("movers(board=large)", "sheet", 1)],
)
def test_every_sheet_of_a_board_has_the_scale_check(game, layout, sheets):
    texts = [text for text in texts_of(game, layout=layout) if "100 mm" in text]
    assert len(texts) == sheets


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["hue", "movers(board=large)"])
def test_figures_stay_with_their_text_and_the_walls_with_the_pieces(name, paper):
    game = pipworks.load(name)
    texts = texts_of(game, paper, layout="tiled")
    for section in edition_for(game).sections:
        page = next(
            text for text in texts if f"{section.title} {section.paragraphs[0][:40]}" in text
        )
        assert [each.caption for each in section.figures if each.caption not in page] == []
    assert game.name == "hue" or "The twelve pieces" in texts[-1]


def test_every_movers_figure_but_the_start_is_a_close_up():
    sizes = {f.key: size_of(drawn(f)[0]) for f in edition_for(pipworks.load("movers")).figures}
    whole = math.prod(sizes.pop("start"))
    assert max(map(math.prod, sizes.values())) < 0.55 * whole


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", ["small", "medium", "large"])
def test_no_alignment_mark_touches_a_side_number(monkeypatch, size, paper):
    game, marks, scale = pipworks.load("movers", board=size), [], 0.4
    choose = components.alignment_marks
    monkeypatch.setattr(components, "alignment_marks", lambda *of: marks.extend(choose(*of)) or [])
    monkeypatch.setattr(Document, "drawing", lambda *_: None)
    components.board(Document(paper, "", low_ink=False), game, scale)
    numbers = [
        ((spot.x + x) * scale, (spot.y + y) * scale)
        for spot in kit_of(game).display.scene(game.start()).spots
        if ":" not in spot.key
        for x, y in svg.around(38, 0)
    ]
    nearest = min(math.dist(mark, number) for mark in marks for number in numbers)
    assert nearest > 3 + 3 + 0.5  # A mark's arm, half a digit, and a gap, in millimetres.


@pytest.mark.parametrize("game", ["hue", "movers"])
@pytest.mark.slow
def test_low_ink_uses_only_greys(game):
    colour = re.compile(rb"([\d.]+) ([\d.]+) ([\d.]+) (?:rg|RG)\b")

    def is_coloured(page):
        return any(len(set(each)) > 1 for each in colour.findall(page.get_contents().get_data()))

    assert any(map(is_coloured, pages_of(game)))
    assert not any(map(is_coloured, pages_of(game, ink="low", layout="tiled")))


def test_a_boards_name_prints_as_text():
    name = "Žluť Αθήνα Москва **x** <b> {nb}"
    assert f"{name} board" in texts_of(named(name))[0]


@pytest.mark.usefixtures("without_drawings")
def test_a_glyph_that_the_font_lacks_gets_a_notice(tmp_path):
    pipworks.write_board(named("東 board").options["board"], tmp_path / "east.toml")
    done = invoke("print", "movers(board=east.toml)", "-o", "set.pdf", cwd=tmp_path)
    assert done.returncode == 0
    assert "U+6771" in done.stderr
    assert "U+6771" in words_on(PdfReader(tmp_path / "set.pdf").pages[-1])


@pytest.mark.parametrize(
    ("arguments", "said"),
    [(["--paper", "leter"], "letter"), (["--ink", "x"], "low"), (["-o", "no/set.pdf"], "set.pdf")],
)
def test_a_mistake_is_named_and_nothing_is_written(tmp_path, arguments, said):
    done = invoke("print", "hue", *arguments, cwd=tmp_path)
    assert done.returncode == 1
    assert said in done.stderr
    assert not list(tmp_path.rglob("*.pdf"))
