import os
import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pipworks
from pipworks.core import limits
from pipworks.core.files import read_lines
from pipworks.records import scan_file
from tests.support.games import SHUFFLED, STUCK, any_game, random_record

SAMPLE = """\
[Game "hue(size=6)"]
[Position "D1...../....../....../....../.O2..../L3....B1 L 1000000 0"]
[Light "Zoë"]
[Result "*"]

1. b2-b3+ {a comment} a6+
2. b3* R@a2
3. a1+ a6-b6

[Game "movers(doubles=exact)"]
[Dark "Ada"]
[Termination "resignation"]
[Result "light"]

1. 63 1-d4-c4 54 pass 66x1 1-b1 52 1-b1-b2
2. 52 1=c5 41
"""


def essence(records):
    return [
        (r.positions, [s.text.lower() for s in r.steps], r.result and r.result.winner)
        for r in records
    ]


def read(text):
    return list(pipworks.parse_records(text))


def moves_only(change):
    """Applies a change to the lines of moves."""
    return re.sub(r"(?m)^\d.*", lambda line: change(line[0]), SAMPLE)


def curled(text):
    return re.sub(r'"(.*?)"', "\u201c\\1\u201d", text)


def test_a_record_is_written_as_it_is_read():
    assert "\n".join(map(str, read(SAMPLE))) == SAMPLE


def test_a_record_may_end_on_a_roll_and_keeps_its_tags_and_comments():
    hue, movers = read(SAMPLE)
    assert hue.steps[0] == pipworks.Step("move", "b2-b3+", "a comment")
    assert (hue.tags, hue.result) == ({"Light": "Zoë"}, None)
    assert str(movers.position).endswith("LB 41")
    assert movers.result == pipworks.Result("light", "resignation")


SAVED_OR_TYPED = {
    **{
        name: SAMPLE.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
    },
    "curly quotes from Windows": curled(SAMPLE).encode("cp1252"),
    "crlf": SAMPLE.replace("\n", "\r\n"),
    "cr": SAMPLE.replace("\n", "\r"),
    "double spaced": SAMPLE.replace("\n", "\r\r\n"),
    "no blank lines": SAMPLE.replace("\n\n", "\n"),
    "one line": SAMPLE.replace("\n", " "),
    "joined files": SAMPLE.replace("[Game", "\ufeff[Game"),
    "upper case": SAMPLE.upper(),
    "lower case": SAMPLE.lower(),
    "tabs and no-break spaces": SAMPLE.replace(" ", "\u00a0\t"),
    "single quotes": SAMPLE.replace('"', "'"),
    "no quotes": SAMPLE.replace('"', ""),
    "spaces in tags": SAMPLE.replace("[", "[ ").replace("]", " ]"),
    "full width": SAMPLE.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)}),
    "word processor": curled(SAMPLE)
    .replace("-", "\u2013")
    .replace("...", "\u2026")
    .replace("x1", "×1"),
    "spaced moves": moves_only(lambda line: re.sub(r"[-@=+*x]", r" \g<0> ", line)),
    "no move numbers": moves_only(lambda line: line[3:]),
    "tight move numbers": moves_only(lambda line: line.replace(". ", ".")),
    "bracketed move numbers": moves_only(lambda line: line.replace(".", ")")),
    "commas": moves_only(
        lambda line: line[:3] + line[3:].replace(" ", ", ").replace("a, c", "a c")
    ),
    "wrapped at hyphens": moves_only(lambda line: line.replace("-", "-\n")),
    "wrapped by mail": "\n".join(
        textwrap.fill(line, 30, break_long_words=False) for line in SAMPLE.splitlines()
    ),
    "quoted in a reply": textwrap.indent(SAMPLE, "> ", lambda _: True),
    "code fence": f"```pip\n{SAMPLE}```\n",
    "title": f"Club night, 3 May: 2 games [draft]\n=====\n\n{SAMPLE}",
    "title like a tag": f"[June 2026]\n-----\n{SAMPLE}",
    "title in brackets": f"[club] Pass the dice\n{SAMPLE}",
    "title with a stray brace": f"Good games :-{{\n{SAMPLE}",
    "titles on both": SAMPLE.replace("[Game", "Round 2 - a rematch\n\n[Game"),
    "numbered titles": SAMPLE.replace("[Game", "2. The rematch\n[Game"),
    "signature": f"{SAMPLE}\n-- \nSent from my phone\n",
    "results after the moves": SAMPLE.replace("a6-b6", "a6-b6 *").replace(" 41", " 41 light"),
    "remarks": SAMPLE.replace("R@a2", "R@a2!? ; bold"),
    "dice the other way round": SAMPLE.replace("63", "36"),
}


@pytest.mark.parametrize("how", SAVED_OR_TYPED)
def test_the_games_are_the_same_however_they_were_saved_or_typed(how):
    assert essence(read(SAVED_OR_TYPED[how])) == essence(read(SAMPLE))


@pytest.mark.parametrize("name", ["Zoë", "João", "Ørjan", "Šárka", "É", "Ó Sé", "Müller – “Mü”"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["", "\n"], ids=["odd", "even"])
def test_a_name_is_read_in_the_files_encoding(name, encoding, end):
    text = f'{name}\n\n[Game "hue"]\n[Light "{name}"]\nR@c4 ±{end}'
    assert read(text.encode(encoding))[0].tags["Light"] == name


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("order", [1, -1])
def test_games_without_moves_are_all_read_with_their_own_tags(gap, order):
    headers = ["\n".join(['[Game "hue"]', f'[Round "{n}"]'][::order]) for n in "123"]
    assert [record.tags for record in read(gap.join(headers))] == [{"Round": n} for n in "123"]


@pytest.mark.parametrize(
    ("old", "new", "game", "line", "reason"),
    [
        ("R@a2", "R@a1", 1, 7, "move 4 (R@a1): the Light influence 3 on a1 is in the way"),
        ("R@a2", "R#a2", 1, 7, "move 4 (R#a2): 'R#a2' is not a move"),
        ("a6-b6", "a6-b6\nbanana", 1, 9, "move 7 (banana)"),
        ("a6-b6", "a6-b6\n\n4. a1b9", 1, 10, "move 7 (a1b9)"),
        ("54 pass", "pass", 2, 15, "move 2 (pass): LB must roll before playing"),
        ("54 pass", "54", 2, 15, "move 2 (66x1): LB has already rolled 54"),
        ("66x1", "66", 2, 15, "needs its big die"),
        ("comment}", "comment", 1, 6, "never closed"),
        ("{a comment} a6+", "{a comment a6+ {more}", 1, 6, "not closed with } before the next {"),
        ("b3* R@a2", "b3*; R@a2", 1, 7, "would make a comment of the moves 'R@a2'"),
        ("R@a2", "(R@a1) R@a2", 1, 7, "move 3 of a variation (R@a1)"),
        ("R@a2", "* R@a2", 1, 7, "it comes after the game's result"),
        ('[Game "movers(doubles=exact)"]\n', "", 2, 10, "no Game tag"),
        ('[Game "movers', '[Gaem "movers', 2, 10, "is 'Gaem' meant to be Game?"),
        ('exact)"]', "exact)", 2, 10, "is not a tag"),
        ('"Ada"]', '"Ada"', 2, 11, "is not a tag"),
        ("doubles=", "dubles=", 2, 10, "Did you mean 'doubles'?"),
        ("L3....B1", "L3...B1", 1, 2, "the Position tag: rank 1 has 5 squares"),
        ("[Position", "[Postion", 1, 2, "is 'Postion' meant to be Position?"),
        ('[Dark "Ada"]', '[Result "dark"]', 2, 13, "given twice"),
        ('"light"', '"lihgt"', 2, 13, "Did you mean 'light'?"),
        ('"light"', '"1-0"', 2, 13, "Dark starts this game"),
        ('"light"', '"draw"', 2, 13, "there is no draw in Movers & Builders"),
        ('[Termination "resignation"]\n', "", 2, 12, "the moves do not finish the game"),
    ],
)
def test_a_bad_game_is_refused_with_its_place_and_the_other_is_still_read(
    tmp_path, old, new, game, line, reason
):
    path = tmp_path / "games.pip"
    path.write_text(SAMPLE.replace(old, new), encoding="utf-8")
    found = list(scan_file(path))
    refusal = found.pop(game - 1)
    assert (refusal.game, refusal.line) == (game, line)
    assert reason in refusal.reason
    assert essence(found) == essence([read(SAMPLE)[2 - game]])
    with pytest.raises(pipworks.RecordError, match=f"^game {game}, line {line}: "):
        list(pipworks.read_records(path))


def test_moves_above_the_first_tags_are_not_taken_for_a_title():
    with pytest.raises(pipworks.RecordError, match="game 1, line 1: this game has no Game tag"):
        read(f"1. B@c3 R@d4\n\n{SAMPLE}")


def test_a_result_that_the_moves_contradict_is_refused():
    record = random_record(pipworks.load("hue(size=6)"), seed=5, moves=5000)
    wrong = "dark" if record.result.winner == "light" else "light"
    with pytest.raises(pipworks.RecordError, match=f"the result is given as {wrong}, but it is"):
        read(re.sub(r'Result ".*"', f'Result "{wrong}"', str(record)))


@pytest.mark.parametrize(
    ("contents", "reason"),
    [
        (b"", "no game"),
        (b"\x81\x8d\xff", "UTF-8, UTF-16 or Windows-1252"),
        (b"Just words\n", "no game"),
        (b"PK\x03\x04", "Word file"),
    ],
)
def test_a_file_without_games_is_refused(contents, reason):
    with pytest.raises(pipworks.ParseError, match=reason):
        read(contents)


def test_a_path_in_a_record_is_never_opened():
    with pytest.raises(pipworks.RecordError, match="a record or a request cannot name one"):
        read(f'[Game "movers(board={SHUFFLED.as_posix()})"]')


@given(any_game, st.integers(0, 1000), st.integers(0, 60))
def test_any_game_survives_writing_and_reading(game, seed, moves):
    record = random_record(game, seed, moves)
    assert essence(read(str(record))) == essence([record])


awkward = st.lists(
    st.sampled_from([*'"\\{}[];>\n\r x', "\u201d]", "\uff5d", "\u2028", '[Game "hue"]', "```"])
).map("".join)


@given(awkward, awkward)
def test_a_users_text_stays_text(name, remark):
    record = pipworks.Record(pipworks.load("hue"))
    record.tags["Light"] = name
    record.comment(remark)
    record.play("B@c3")
    record.comment(remark)
    (again,) = read(str(record))
    assert again.tags["Light"].split() == name.split()
    assert (again.steps, str(again)) == (record.steps, str(record))


@given(st.data())
def test_a_damaged_file_raises_only_our_errors(data):
    text = SAMPLE
    for _ in range(4):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + data.draw(awkward) + text[at + data.draw(st.integers(0, 9)) :]
    try:
        records = read(text)
    except pipworks.PipworksError:
        return
    assert essence(read("\n".join(map(str, records)))) == essence(records)


def test_a_game_has_at_most_20000_moves():
    stuck = f'[Game "{STUCK}"]\n'
    assert read(stuck + "21 pass\n" * limits.MOVES)[0].ply == 20_000
    with pytest.raises(pipworks.RecordError, match=r"move 20001 .* at most 20,000 moves"):
        read(stuck + "21 pass " * (limits.MOVES + 1))


@pytest.mark.parametrize(
    "text",
    ['[Game "hue"] R@c4 MANY B@c5', '[Game "hue"] R@c4 MANY', 'MANY [Game "hue"]'],
    ids=["among the moves", "below them", "above the game"],
)
@pytest.mark.parametrize("part", ["{c}", "; c\n", '[Round "1"]', "\n\nwords\n"])
@pytest.mark.parametrize("count", [22, 50])
def test_too_many_comments_are_not_called_moves(monkeypatch, text, part, count):
    monkeypatch.setattr(limits, "RECORD_PARTS", 20)
    with pytest.raises(pipworks.RecordError, match="at most 20 tags, comments and lines"):
        read(text.replace("MANY", part * count))


def test_a_file_over_100_mb_is_refused_before_it_is_read(tmp_path):
    with (tmp_path / "big.pip").open("wb") as file:
        file.write(SAMPLE.encode())
        file.truncate(limits.RECORD_BYTES + 1)
    with pytest.raises(pipworks.LimitError, match="at most 100 MB"):
        next(pipworks.read_records(tmp_path / "big.pip"))


@pytest.mark.skipif(os.name == "nt", reason="needs a device with no end")
def test_a_stream_is_never_read_past_its_limit():
    with pytest.raises(pipworks.LimitError, match="at most 1 MB"):
        next(read_lines("/dev/zero", "a record", 1 << 20))


@pytest.mark.parametrize("name", ["½-½", "Ã©", "§¶†‡•", "山田", "😀😀😀", "Zoë – “x”", "Владимир"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_read_exactly_however_unlike_prose_it_is(name, encoding):
    text = f'[Game "hue"]\n[Light "{name}"]\n1. R@c4\n'
    assert read(text.encode(encoding))[0].tags == {"Light": name}


def test_a_failed_write_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "games.pip"
    pipworks.write_records(read(SAMPLE), path)
    good, bad = read(SAMPLE)
    bad.tags["two words"] = "x"
    with pytest.raises(pipworks.ParseError, match="one word"):
        pipworks.write_records([good, bad], path)
    assert path.read_text(encoding="utf-8") == SAMPLE
    assert list(tmp_path.iterdir()) == [path]


def test_undo_takes_back_a_stop_and_then_steps():
    record = read(SAMPLE)[1]
    record.undo()
    assert (record.result, record.tags, record.ply) == (None, {"Dark": "Ada"}, 5)
    record.undo()
    record.undo()
    assert (record.ply, record.steps[-1].text) == (4, "52")
