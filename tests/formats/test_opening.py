"""What the analysis board makes of a file or a pasted text."""

import json
import random
import shutil
import subprocess

import pytest

import pipworks
from pipworks.app.study.reading import read_study
from pipworks.app.study.writing import StudyStep, write_study
from pipworks.app.views.position import Outcome
from pipworks.core.serialization import to_json
from tests.support.games import ROOT
from tests.support.studies import study

HUE = '[Game "hue"]'
START = pipworks.load("hue").start()
REFUSED = [
    f'Round two\n\n{HUE}\n[Light "Ada"]\n[Dark "Bo"]\n\n1. R@z9 {{Mine,\nall mine}}',
    '[Game "chess"]\n1. e4 e5',
]


def opened(text):
    return read_study(text.encode(), START)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "it is empty"),
        ("\ufeff \r\n\n", "it is empty"),
        ("Hello there, my friend", "holds no game"),
        ("Dear Ada,\n\nhere it is. Bye", "holds no game"),
        ("https://example.org/a/b.pip", "holds no game"),
        ("name,score,date\nAda,3,May", "holds no game"),
        ('{"moves": 3}', "holds no game"),
        ("..D1/.. L 8888888 0", "2 ranks"),
        (str(START).rpartition(" ")[0], "4 fields"),
        ("z9,s,s,s s,s s,s,s,s s,s - - DM -", "z9"),
        ("1. R@z9", r"line 1: move 1 \(R@z9\)"),
    ],
)
def test_what_is_no_game_is_refused_for_what_it_is(text, reason):
    with pytest.raises(pipworks.ParseError, match=reason):
        opened(text)


def test_every_refused_game_is_named_and_handed_back_as_it_was():
    loaded = opened("\n\n".join([f"{HUE} R@c4 *", *REFUSED, f"The final\n\n{HUE} G@c4 *"]))
    first, second, third, last = loaded.games
    assert [second.record, third.record] == [f"{text}\n" for text in REFUSED]
    assert second.fault.startswith("Ada – Bo, game 2, line 9: ")
    assert third.fault.startswith("game 3, line 12: ")
    assert (first.fault, last.fault, "{The final}" in last.record) == ("", "", True)
    again = opened("\n".join(game.record for game in loaded.games))
    assert [game.record for game in again.games] == [game.record for game in loaded.games]


def test_games_that_share_a_line_are_told_apart():
    games = [f"{HUE} R@z1", f"{HUE} R@c4", f"{HUE} R@z2", f"{HUE} R@z3"]
    found = opened(" ".join(games)).games
    assert [game.record.strip() for game in found if game.fault] == [games[0], *games[2:]]


def test_a_file_with_no_sound_game_has_each_one_named():
    with pytest.raises(pipworks.ParseError, match=r"game 1, line 7: .*\ngame 2, line 10: "):
        opened("\n\n".join(REFUSED))


WRITE_BACK = """
import { readFileSync } from "node:fs";
const { fileText, gamesOf, outlineOf, placed } = await import(process.argv[1] + "/games.js");
const studies = JSON.parse(readFileSync(0, "utf8")).map((loaded) => placed(loaded, loaded));
const parts = (study) => [outlineOf(study), fileText(gamesOf(study, "THE GAME ON THE BOARD"))];
console.log(JSON.stringify(studies.map(parts)));
"""


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_page_writes_back_any_file_that_it_is_given():
    files = [[study(random.Random(3 * seed + n)) for n in range(3)] for seed in range(60)]
    for first, *_ in files:
        first.tags |= {"Round": "", "Site": 'A  "b" \\ c'}
        first.comment('[%clk 0:01] {One}\\\n\n> two\n% three\n[Game "hue"]\n```')
    texts = ["\n".join(map(str, records)) for records in files]
    scripts = (ROOT / "src/pipworks/web/static/study").as_uri()
    command = ["node", "--input-type=module", "-e", WRITE_BACK, scripts]
    given = to_json(list(map(opened, texts))).encode()
    answer = subprocess.run(command, input=given, capture_output=True, check=True)
    for text, (outline, file) in zip(texts, json.loads(answer.stdout), strict=True):
        outline["steps"] = [StudyStep(**step) for step in outline["steps"]]
        outline["stoppage"] = outline["stoppage"] and Outcome(**outline["stoppage"])
        written = file.replace("THE GAME ON THE BOARD", write_study(**outline))
        assert all_of(opened(written)) == all_of(opened(text))


def all_of(loaded):
    """As a tree, since `a (b (c))` and `a (b) (c)` say the same."""

    def branch(node):
        onward = [branch(loaded.nodes[child]) for child in node.children]
        return node.text, node.preface, node.marks, node.comment, node.afterword, onward

    return branch(loaded.nodes[0]), loaded.tags, loaded.stoppage, loaded.games[1:]
