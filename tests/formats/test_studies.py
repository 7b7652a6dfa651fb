"""Records as trees, and the rule that nothing which could be play is skipped."""

import pickle
import random
from dataclasses import replace
from pathlib import Path

import pytest

import pipworks
from pipworks import Step
from pipworks.core import limits
from tests.support.studies import as_people_write, mangled, outline, study

HUE, MOVERS = '[Game "hue"]\n', '[Game "movers"]\n'
RESIGNED, AGREED = '[Termination "resignation"]\n', '[Termination "agreement"]\n'
FILES = Path(__file__).with_name("records")


def read(text):
    return list(pipworks.parse_records(text))


def brief(text):
    """Each game's moves as Pipworks writes them, and its result."""

    def game(record):
        moves = " ".join(str(record).partition("\n\n")[2].split())
        return f"{moves} {record.result.winner or 'draw' if record.result else '*'}".strip()

    return " | ".join(map(game, read(text)))


READ = {
    "bracket-inside-comment": "1. R@c4 {see [game 3] for more} B@c5 *",
    "colon-score": "1. R@c4 light",
    "comment-above-second-game": "1. R@c4 * | {Round two} 1. B@c5 *",
    "comment-before-side-line": (
        "1. R@c3 B@d4 ({Dark could also try} 1... G@d4 {which is harder to take.}) 2. Y@a2 *"
    ),
    "comment-paragraphs": "1. R@c3 {Two plans: - take the file - grow the sphere} B@d4 *",
    "decimal-draw": "1. R@c4 draw",
    "draw-in-own-paragraph": "1. R@c4 draw | *",
    "greater-than-in-wrapped-comment": "1. R@c4 {chance > 0.5} B@c5 *",
    "half-as-result": "1. R@c4 draw",
    "mail-sign-off": "1. R@c4 *",
    "moves-without-dashes": "1. d2-d3 d7-d6 *",
    "numeric-glyph": "1. R@c4! B@c5 *",
    "paragraph-opens-with-dashed-roll": "1. 42 3-e2-e3 51 2-d1-c2 * | *",
    "paragraph-opens-with-variation": "1. R@c4 B@c5 (1... G@d5) 2. Y@a4 G@h5 * | *",
    "percent-line": "1. R@c4 B@c5 *",
    "result-tags-below-moves": "1. R@c4 dark | 1. B@c5 *",
    "unknown-result": "1. R@c4 *",
    "variation": "1. R@c4 B@c5 (1... G@d5) 2. Y@a4 *",
}
REFUSED = {
    "colon-score-contradicts-tag": "line 4: the results disagree",
    "fen-tag": "line 3: the tag 'FEN' holds a position, .* only from the Position tag",
    "paragraph-opens-with-null-move": "line 4: .* there is no null move",
    "score-in-movers": "line 3: Dark starts this game, so '1-0' could mean a win for either side",
    "semicolon-before-dashed-roll": "line 2: ';' would make a comment of the moves",
    "spaced-tag-name-above-game": "line 1: .* is not a tag",
    "termination-contradicts-result": "line 3: the results disagree: light, and .*Light resigned",
}


@pytest.mark.parametrize("path", sorted(FILES.iterdir()), ids=lambda path: path.stem)
def test_a_file_is_read_or_refused_as_it_should_be(path):
    if path.stem in READ:
        assert brief(path.read_bytes()) == READ[path.stem]
        return
    with pytest.raises(pipworks.RecordError, match=REFUSED[path.stem]):
        read(path.read_bytes())


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (MOVERS + "42 3-e2-e3 (3-e2-e3 54) 51", "1. 42 3-e2-e3 (1... 3-e2-e3 54) 51 *"),
        (MOVERS + "42 3e2e3 (1. 42 3-e2-e3 54)", "1. 42 3-e2-e3 (1... 3-e2-e3 54) *"),
        (MOVERS + "42 3-e2-e3 (63 1-d4-c4 54)", "1. 42 (1. 63 1-d4-c4 54) 3-e2-e3 *"),
        (MOVERS + "54) 42 3-e2-e3", "1. 42 3-e2-e3 *"),
        (HUE + "R@c4 ({Also} 1) R@d4 (G@d4) *)", "1. R@c4 ({Also} 1. R@d4 (1. G@d4)) *"),
        (HUE + "R@c4N B@c5 n G@d5!N Y@a4 $146", "1. R@c4 N B@c5 N 2. G@d5! N Y@a4 N *"),
        (HUE + "R@c4 N! B@c5\n\nN\n\n" + HUE, "1. R@c4 N ! B@c5 N * | *"),
        (MOVERS + "42 3-e2-e3N 51", "1. 42 3-e2-e3 N 51 *"),
        (HUE + "R@c4\n\nCheers,\nN.", "1. R@c4 *"),
        (HUE + "d2-d3 +- d7-d6+ = e2+!? $16 $140", "1. d2-d3 +- d7-d6+ = 2. e2+!? ± $140 *"),
        (HUE + "R@c4 {a ! b} ? B@c5#", "1. R@c4 {a ! b} ? B@c5 # *"),
        (HUE + "R@d3 G@a8 d3d2+", "1. R@d3 G@a8 2. d3xd2+ *"),
        (HUE + "R@c4\n% or B@c5\nG@c5", "1. R@c4 {or B@c5} G@c5 *"),
        (HUE + "```R@c4 B@c5```", "1. R@c4 B@c5 *"),
        (HUE + "R@c4 ; better was B@c4 G@c5\n", "1. R@c4 {better was B@c4 G@c5} *"),
        (HUE + "R@c4\n\nDark resigns\n\n" + HUE, "1. R@c4 light | *"),
        (HUE + "R@c4 Dark\nresigns", "1. R@c4 light"),
        (HUE + "R@c4\n\n{at last}\n\n" + HUE, "1. R@c4 {at last} * | *"),
        (HUE + "R@c4\n\nRound 2 {kept}\n" + HUE, "1. R@c4 * | {kept} *"),
        (HUE + "R@c4 *\n\nThe R@c4 opening\n\n" + HUE, "1. R@c4 * | {The R@c4 opening} *"),
        (MOVERS + "42 3-e2-e3\n\nRound 12\n\n" + HUE, "1. 42 3-e2-e3 * | {Round 12} *"),
        (HUE + 'R@c4\n\n[Result "dark"]\n' + RESIGNED, "1. R@c4 dark"),
        (HUE + 'R@c4\n\n[Result "dark"]\n' + RESIGNED + HUE, "1. R@c4 * | dark"),
        (HUE + 'R@c4\n[Result "dark"]\n' + RESIGNED + "\nNext\n" + HUE, "1. R@c4 dark | *"),
        ('> [Game "hue"]\n> R@c4 {chance\n> > 0.5}', "1. R@c4 {chance > 0.5} *"),
    ],
)
def test_what_is_meant(text, meant):
    assert brief(text) == meant
    assert brief("\n".join(map(str, read(text)))) == meant


@pytest.mark.parametrize("after", ["", f"\n\n{HUE}"], ids=["at the end", "before another"])
@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (HUE + "R@c4\n\nThen came B@c5", "could hold a move"),
        (HUE + "R@c4\n\nand Bc5 followed", "could hold a move"),
        (HUE + AGREED + "R@c4\n\nWe agreed a draw.", "or the result"),
        (HUE + RESIGNED + "R@c4\n\nWhite wins", "or the result"),
        (HUE + RESIGNED + "R@c4\n\nAda 1-0 Bo", "or the result"),
        (HUE + RESIGNED + "R@c4\n\n2:0", "is not a move"),
        (HUE + RESIGNED + "R@c4 1 0", "is not a move"),
        (HUE + RESIGNED + "R@c4; 1-0", "would make a comment"),
        (HUE + "R@c4\n\n2. pas", "is not a move"),
        (HUE + "R@c4 0000 B@c5", "no null move"),
        (HUE + "d2-d3+=", "is not a move"),
        (HUE + "R@c4 $256", "is not a move"),
        (HUE + "R@c4 (G@c4", "never closed"),
        (HUE + "R@c4 G@c5)", "closes no variation"),
        (HUE + "R@c4 (a good move)", "A remark goes in"),
        (HUE + "R@c4 ()", "needs a move"),
        (HUE + "(R@c4)", "after the move that it replaces"),
        (HUE + "R@c4 (G@c4 1-0)", "do not lead to"),
        (HUE + "R@c4 (G@c4 B@c4)", r"move 2 of a variation \(B@c4\)"),
        (HUE + 'R@c4\n\nLight "Ada"]', "is not a tag"),
        (MOVERS + "42 3-e2-e3 54.", "a move's number or a roll"),
        (MOVERS + "42 3-e2-e3\n\nthen 5-1 2-d1-c2", "could hold a move"),
    ],
)
def test_what_could_be_play_is_never_skipped(text, reason, after):
    line = text.count("\n") + 1
    with pytest.raises(pipworks.RecordError, match=f"line {line}: .*{reason}"):
        read(text + after)


def test_a_result_tag_that_could_be_either_games_is_refused():
    with pytest.raises(pipworks.RecordError, match="game 1, line 3: this tag could be either"):
        read(HUE + 'R@c4\n[Result "dark"]\n' + RESIGNED + HUE + "B@c5")


def test_a_step_has_its_marks_and_variations_and_is_compared_without_them():
    (record,) = read(HUE + "R@c4?! $16 {bold} B@c5 (G@d5 {safe} Y@a4 (Y@b4))")
    first, second = pickle.loads(pickle.dumps(record)).steps
    assert (first.marks, first) == (("?!", "±"), Step("move", "R@c4", "?! ± bold"))
    assert (second, second.marks, first.variations) == (Step("move", "B@c5"), (), ())
    assert second.variations == ((Step("move", "G@d5", "safe"), Step("move", "Y@a4")),)
    assert second.variations[0][1].variations == ((Step("move", "Y@b4"),),)
    record.undo()
    record.play("B@c5")
    assert record.steps[1].variations == ()


def test_replacing_one_field_of_a_step_keeps_its_marks_and_variations():
    (record,) = read(HUE + "R@c4?! (G@d5)")
    step = replace(record.steps[0], text="R@c3")
    assert (step.text, step.marks, step.variations) == ("R@c3", ("?!",), ((Step("move", "G@d5"),),))


def test_a_variation_from_elsewhere_is_refused():
    (record,), (other,) = read(HUE + "R@c4"), read(HUE + "G@c4 B@c5")
    side = other.variation()
    side.play("B@d5")
    with pytest.raises(pipworks.IllegalMoveError, match="starts where"):
        record.add_variation(side)


def test_variations_are_nested_so_deep_and_no_deeper():
    def nested(depth):
        return HUE + "R@c4 " + "(R@d4 " * depth + ")" * depth

    (record,) = read(nested(limits.VARIATION_DEPTH))
    assert outline(read(str(record))[0]) == outline(record)
    with pytest.raises(pipworks.RecordError, match="at most 50 deep"):
        read(nested(limits.VARIATION_DEPTH + 1))


@pytest.mark.parametrize("batch", range(4))
def test_games_as_people_write_them_are_the_same_games_or_the_line_is_named(batch):
    for seed in range(100 * batch, 100 * batch + 100):
        rng = random.Random(seed)
        records = [study(rng) for _ in range(rng.randint(1, 3))]
        meant = list(map(outline, records))
        assert list(map(outline, read("\n".join(map(str, records))))) == meant, seed
        text = as_people_write(records, rng)
        assert list(map(outline, read(text))) == meant, seed
        try:
            found = read(worse := mangled(text, rng))
        except pipworks.RecordError as error:
            line = error.line
        else:
            assert list(map(_play_in, found)) == list(map(_play_in, records)), seed
            continue
        assert 1 <= line <= worse.count("\n") + 1


def _play_in(record):
    def line(steps):
        return [(step.text, list(map(line, step.variations))) for step in steps]

    return line(record.steps), record.result, record.tags
