import pickle
import re

import pytest

from pipworks import load, locale
from pipworks.app.rendering import templates_in
from pipworks.core.errors import ParseError
from pipworks.core.language import joined, number, percent, tr, tr_as, tr_count
from pipworks.core.text import checked_name, listed, sentence
from pipworks.locale.catalogues import language_in, page_script
from tools import catalogues

POLISH = r"""
msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);\n"

msgid "{count} die"
msgid_plural "{count} dice"
msgstr[0] "jedna kostka"
msgstr[1] "{count} kostki"
msgstr[2] "{count} kostek"

msgid "You lose {what}."
msgstr "{what} przepada."

msgctxt "verb"
msgid "Move"
msgstr "Przesuń"

msgid "{others} and {last}"
msgstr "{others} i {last}"

#, fuzzy
msgid "In doubt"
msgstr "Niepewne"

#: web/static/page.js
msgid "Read {guide} <first>"
msgstr "Najpierw <{guide}>"
"""


def forget():
    for each in ("catalogue_files", "language_names", "language_named", "best_language"):
        getattr(locale, each).cache_clear()
    templates_in.cache_clear()


@pytest.fixture
def polish(tmp_path, monkeypatch):
    """One file and no code, saved as Windows' Notepad saves it."""
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8-sig", newline="\r\n")
    monkeypatch.setenv("PIPWORKS_LANGUAGES", str(tmp_path))
    forget()
    yield locale.language_named("pl")
    monkeypatch.undo()
    forget()


def dice(count):
    return tr_count("{count} die", "{count} dice", count)


def test_a_text_is_english_until_it_is_said_in_another_language(polish):
    text = joined([tr("You lose {what}.", what=listed([dice(1), dice(3), dice(5)])), "", "x"])
    assert text == "You lose 1 die, 3 dice and 5 dice. x"
    carried = pickle.loads(pickle.dumps(ParseError(text)))
    assert polish.say(str(carried)) == "Jedna kostka, 3 kostki i 5 kostek przepada. x"
    assert polish.say(sentence(dice(1))) == "Jedna kostka."
    assert [polish.say(each) for each in (tr_as("verb", "Move"), tr("Move"))] == ["Przesuń", "Move"]
    assert polish.say(tr("In doubt")) == "In doubt"
    assert (number(1234.5, 1), polish.say(percent(0.125, 1))) == ("1,234.5", "12,5%")
    assert locale.language_names()["pl"] == "Polski"


def test_a_persons_words_are_never_translated_or_filled_in(polish):
    said = polish.translated({"names": ("Move", tr("You lose {what}.", what="ada {what}"))})
    assert said == {"names": ["Move", "ada {what} przepada."]}


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("es", ["No existe el juego 'x'.", "El nombre no puede quedar en blanco."]),
        ("de", ["Es gibt das Spiel 'x' nicht.", "Der Name darf nicht leer sein."]),
    ],
)
def test_a_refusal_that_names_a_thing_reads_as_one_sentence(code, expected):
    for (check, given), words in zip([(load, "x"), (checked_name, "")], expected, strict=True):
        with pytest.raises(ParseError) as refusal:
            check(given)
        assert locale.language_named(code).say(sentence(str(refusal.value))).startswith(words)


def test_a_blank_is_isolated_only_in_a_language_that_runs_from_right_to_left(tmp_path):
    (file := tmp_path / "any.po").write_text(POLISH, encoding="utf-8")
    for code, shown in (("pl", "{}"), ("he", "\u2068{}\u2069")):
        said = language_in(code, file).say(tr("You lose {what}.", what="1-a2"))
        assert said == f"{shown.format('1-a2')} przepada."
        assert f"<{shown.format('{guide}')}>" in page_script(code, file).decode()


def test_a_template_escapes_the_message_and_its_blanks_but_not_markup(polish):
    source = '{{ tr("Read {guide} <first>", guide=x) }} {{ tr("Read {guide} <first>", guide=x|safe) }} {{ n }}'  # noqa: E501
    shown = templates_in("pl").from_string(source).render(x="<b>", n=dice(2))
    assert shown == "Najpierw &lt;&lt;b&gt;&gt; Najpierw &lt;<b>&gt; 2 kostki"


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("pl-PL,pl;q=0.9,en;q=0.8", "pl"),
        ("uk, pl;q=0.5", "pl"),
        ("en-US,pl", "en"),
        ("pl;q=0", "en"),
        ("../pl, *", "en"),
    ],
)
def test_the_browsers_first_language_that_we_have_is_chosen(polish, header, code):
    assert locale.best_language(header) == code


def test_a_missing_message_and_other_blanks_are_faults(tmp_path):
    wrong = POLISH.replace("{what} przepada", "{co} przepada").replace("Przesuń", "")
    (tmp_path / "pl.po").write_text(wrong, encoding="utf-8")
    assert list(catalogues.faults(catalogues.read(tmp_path / "pl.po"))) == [
        "other blanks than the English: You lose {what}.",
        "not translated: verb|Move",
        "not translated: In doubt",
    ]


def test_every_catalogue_is_whole_and_up_to_date():
    source = catalogues.source_messages()
    assert "{others} and {last}" in source
    for file in catalogues.FOLDER.glob("*.po"):
        assert file.read_bytes() == catalogues.renewed(file, source), "run ./dev format"
        assert list(catalogues.faults(catalogues.read(file))) == []


def test_no_style_names_the_left_or_the_right():
    """A page may be read from right to left. A board's places are set by its script."""
    sided = r"[\s-](left|right)\s*:|:\s*(left|right)\b|(margin|padding|inset):( [^\s(;]+){4};"
    sheets = list(catalogues.PACKAGE.rglob("*.css"))
    assert sheets
    assert [each.name for each in sheets if re.search(sided, each.read_text("utf-8"))] == []
