"""All that the games say, in the pseudo-language: a plain word that is left is untranslated."""

import io
import random
import re
from dataclasses import replace
from unittest.mock import patch

import pytest
from pypdf import PdfReader

import pipworks
from pipworks.app.study.lesson import view_of_lesson
from pipworks.app.views.game import facts_of
from pipworks.app.views.options import describe_rules, rule_choices
from pipworks.app.views.position import view_of
from pipworks.core.errors import LimitError, PipworksError
from pipworks.core.language import Language
from pipworks.games import KITS, PRESETS, kit_of
from pipworks.games.rule_sets import about_original, house_rules, rule_sets, title_of
from pipworks.printing import choices, sets
from pipworks.printing.edition import edition_for
from tests.support.paper import without_drawings, words_on  # noqa: F401
from tests.support.pseudo import CODE, pseudo


class Messages(dict):
    """Any message is translated, so no catalogue need be made."""

    def __init__(self, translate):
        self.translate = translate

    def get(self, key):
        return [self.translate(re.sub(r"^[a-z ]+\|", "", key))] * 2


PSEUDO = Language(CODE, messages=Messages(pseudo))
NOTATION = r"'[^']*'|In-Hue-Ence|Movers & Builders|\b[DL][MB]\d?\b|ROYGBIV|\w*\d\w*|\bpass\b"
CHANGED = [
    "hue(size=6,start_pips=3,distance=king,promotion=before,influence_moves=false,lose_at=1)",
    "hue(size=6,start_pips=4,influence_control=majority,own_captures=false,pool=1)",
    "movers(board=medium,doubles=exact,centre=any-step,breaking=die,builders_in_centre=true)",
]
GAMES = ["hue(size=6)", "movers", "movers-short", *CHANGED]


def texts_in(value, fields):
    """What some data holds under these names, or all of it if there are none."""
    if isinstance(value, dict):
        for name, each in value.items():
            yield from texts_in(each, () if name in fields else fields)
    elif isinstance(value, list):
        for each in value:
            yield from texts_in(each, fields)
    elif isinstance(value, str) and not fields:
        yield value


def english_in(value, fields="", allowed=""):
    """The texts that have a plain word, or a blank that was not filled."""
    texts = set(texts_in(PSEUDO.translated(value), fields.split()))
    assert any("ő" in text for text in texts)
    known = re.compile("|".join(filter(None, [allowed, NOTATION])))
    return sorted(text for text in texts if re.search("[A-Za-z]{2}|[{]", known.sub("", text)))


def played(game, turns):
    """Each position of a random game, and the step that is taken in it."""
    position, source = pipworks.load(game).start(), random.Random(game)
    while turns and not position.result:
        if rolls := position.rolls():
            step = source.choice(rolls)[0]
        else:
            moves = list(map(str, position.moves()))
            step = source.choice([each for each in moves if re.search("[x*=]", each)] or moves)
            turns -= 1
        yield position, step
        position = position.with_roll(step) if rolls else position.play(step)


def refusal(act, *arguments):
    try:
        act(*arguments)
    except PipworksError as error:
        return str(error)
    return ""


@pytest.mark.parametrize("game", GAMES)
def test_views_and_told_moves(game):
    views = [view_of(*each, with_odds=n % 9 == 0) for n, each in enumerate(played(game, 40))]
    said = [
        [
            each.prompt,
            each.roll,
            *each.standings.values(),
            each.step.words,
            each.odds and each.odds.none,
        ]
        + [it.text for it in (*each.threats, *(each.odds.risks if each.odds else ()))]
        + [words for spot in each.spots for words in (spot.label, spot.detail)]
        + [words for it in each.choices for words in (it.label, it.note, *it.tolls)]
        + [it.words for it in each.rolls]
        for each in views
    ]
    assert english_in(said) == []


@pytest.mark.parametrize("game", GAMES)
def test_why_a_move_is_illegal(game):
    turns = list(played(game, 40))
    tried = {str(move) for position, _ in turns for move in position.moves()}
    tried |= {each.replace(a, b) for each in tried for a, b in ("-x", "x-", "-=")}
    tried, source = [*sorted(tried), "pass", "?"], random.Random(1)
    reasons = {refusal(at.play, move) for at, _ in turns for move in source.sample(tried, 40)}
    assert len(reasons) > 50
    assert english_in(list(reasons)) == []


@pytest.mark.parametrize("name", KITS)
def test_why_a_position_is_refused(name):
    game, source = pipworks.load(KITS[name].guide.first_game), random.Random(1)
    text = KITS[name].guide.showcase
    typos = [text[:at] + source.choice(["", *"9/,:1 "]) + text[at + 1 :] for at in range(len(text))]
    assert english_in([refusal(game.parse, each) for each in typos]) == []


def test_why_a_board_is_refused_or_warned_of():
    game = pipworks.load("movers")
    editor = kit_of(game).board_editor
    draft = editor.draft_of(game)["draft"]
    starts = draft["starts"]
    faults = [
        *({"sides": each} for each in (1, [1], [0] * 6, [""] * 6)),
        *({"starts": starts | {"DB": each}} for each in (1, ["z9:z8"] * 2, starts["LB"])),
        *({"name": ""}, {"radius": 9}, {"hexagons": {"z9": 1}}, {"starts": 1}),
    ]
    reasons = [refusal(editor.game_with, game, draft | each) for each in faults]
    for sides in ([12] * 6, [1, 12, 12, 1, 12, 12], [7, 8, 9, 10, 11, 12]):
        reasons += kit_of(game).warnings(editor.game_with(game, draft | {"sides": sides}))
    assert all(reasons)
    assert english_in(reasons, allowed=r"\b[NS][EW]\b|\[\w+\]") == []


@pytest.mark.parametrize(
    "body",
    ["e9", "R@a1 R@a1", "R@a1 (", ")", "R@a1 (R@c1)", "1-0", "{", '[Position "x"]', "[", "(why)"],
)
def test_why_a_record_is_refused(body):
    reason = refusal(lambda: list(pipworks.parse_records(f'[Game "hue"]\n{body}')))
    assert english_in(reason, allowed=r"\(why\)|[{}]|light") == []


@pytest.mark.parametrize("name", KITS)
def test_the_guide_lessons_and_tools(name):
    kit, game = KITS[name], pipworks.load(KITS[name].guide.first_game)
    lessons = [view_of_lesson(game, each) for each in kit.guide.lessons]
    assert english_in(lessons, "title teaching task words") == []
    assert english_in(facts_of(game).endings, "words") == []
    assert english_in(kit.editor.tools, "label") == []
    assert (
        english_in([rule_choices(game).fields, rule_choices(game).sets], "label meaning title")
        == []
    )
    said = [kit.guide.pitch, kit.editor.advice, kit.narration.seat_names, kit.puzzles.themes]
    said += [kit.coaching.plans]
    said += [meaning for _, meaning in (*kit.guide.legend, *kit.guide.notation)]
    said += [[each.pitch, about_original(each.game)] for each in rule_sets(kit)]
    assert english_in(said) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", KITS)
def test_the_rules_under_every_value_of_every_option(name):
    games = [
        pipworks.load(name, **{option.name: value})
        for option in KITS[name].options
        for value in {*option.values[:3], option.values[-1]}
    ]
    games += [pipworks.load(each) for each in (*PRESETS, *CHANGED) if each.startswith(name)]
    for game in dict.fromkeys(games):
        book = edition_for(game)
        fields = "title paragraphs caption original ruled reason"
        assert english_in([book.sections, book.rulings], fields) == []
        rules = describe_rules(str(game))
        said = [book.preface, rules.pitch, rules.paragraphs, house_rules(game)]
        assert english_in([*said, title_of(game, 30)]) == []


def printed(game, language):
    with (
        patch.object(sets, "language_named", lambda _: language),
        patch.object(choices, "language_named", lambda _: language),
    ):
        return sets.print_set(pipworks.load(game), "letter", "full", "tiled", language.code)


@pytest.mark.slow
@pytest.mark.usefixtures("without_drawings")
@pytest.mark.parametrize("game", [CHANGED[0], "movers-short"])
def test_a_printed_set_is_translated_and_its_aid_still_fits_one_page(game):
    made, book = printed(game, PSEUDO), edition_for(pipworks.load(game))
    assert made.notices == []
    pdf = PdfReader(io.BytesIO(made.pdf))
    assert pdf.root_object["/Lang"] == CODE
    texts = list(map(words_on, pdf.pages))
    options = set(re.findall(r"[a-z_]+", " ".join(each.option for each in book.rulings)))
    left = set(re.findall(r"[A-Za-z_]{2,}", re.sub(NOTATION, "", " ".join(texts))))
    assert [word for word in left if not any(word in each for each in options)] == []
    (aid,) = [number for number, text in enumerate(texts) if pseudo("at a glance") in text]
    assert texts[aid + 1].startswith(pseudo("The board"))


@pytest.mark.parametrize("word", ["قواعد", "规则", "नियम"])
def test_a_script_that_the_fonts_cannot_draw_is_refused(word):
    language = replace(PSEUDO, messages=Messages(lambda _: word))
    with pytest.raises(LimitError, match="only Latin, Greek and Cyrillic"):
        printed("hue", language)
