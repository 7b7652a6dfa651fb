import hashlib
import random
import re
import runpy

import pytest

from tests.support.commands import invoke
from tests.support.games import ROOT
from tests.support.servers import FOUR, serving


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    """One game's record while it is under way, and once it is over."""
    with serving(tmp_path_factory.mktemp("dice") / "games.db") as server:
        table, rng = (
            server.create("movers", assistance=True, **FOUR | {"DM": "open", "LB": "open"}),
            random.Random(1),
        )
        promised = table.state()["dice"]
        assert (promised["randomness"], promised["secret"]) == ({}, None)
        table.claim("LB", randomness="b" * 16)
        table.claim("DM", randomness="0123456789abcdef")
        for turn in range(30):
            state = table.play_any(rng)
            if turn == 20:
                table.send("POST", "take-back", "DM", ply=state["ply"])
        unfinished = table.record()
        table.send("POST", "resignation", "DM")
        secret = table.send("POST", "resignation", "DB").json()["dice"]["secret"]
        assert hashlib.sha256(secret.encode()).hexdigest() == promised["commitment"]
        assert secret not in unfinished
        return unfinished, table.record()


def verify(text, tmp_path):
    (tmp_path / "game.pip").write_text(text)
    return invoke("verify", tmp_path / "game.pip")


@pytest.mark.parametrize("retyped", [str, str.upper, str.lower])
def test_a_finished_record_verifies(records, tmp_path, retyped):
    done = verify(retyped(records[1]), tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r"game 1: \d\d rolls checked, .*randomness from DM, LB", done.stdout)


def test_the_verifier_in_the_manual_agrees(records, tmp_path):
    page = (ROOT / "docs" / "dice.md").read_text(encoding="utf-8")
    (tmp_path / "own.py").write_text(re.search("```python\n(.*?)```", page, re.DOTALL)[1])
    roll = runpy.run_path(str(tmp_path / "own.py"))["roll"]
    tags = dict(re.findall(r'\[(\w+) "(.*)"\]', records[1]))
    written = re.findall(
        r" (\d\d(?:x\d)?)(?= |\n)", re.sub("{.*?}", "", records[1].split("\n\n")[1])
    )
    assert len(written) > 20
    assert written == [
        roll(tags["DiceSecret"], tags["DiceRandomness"], n) for n in range(len(written))
    ]


@pytest.mark.parametrize(
    ("tag", "reason"),
    [
        ("DiceSecret", "not the one"),
        ("DiceCommitment", "not the one"),
        ("DiceRandomness", "should be"),
    ],
)
def test_an_altered_tag_fails(records, tmp_path, tag, reason):
    altered = re.sub(rf'({tag} ".*)(.)"', lambda m: f'{m[1]}{"10"[m[2] == "1"]}"', records[1])
    done = verify(altered, tmp_path)
    assert (done.returncode, done.stdout, reason in done.stderr) == (1, "", True)


def test_an_altered_roll_fails_though_the_game_is_still_legal(records, tmp_path):
    altered = re.sub(r"\d\d(x\d)?\n$", lambda m: "54\n" if m[0] == "63\n" else "63\n", records[1])
    done = verify(altered, tmp_path)
    assert invoke("replay", tmp_path / "game.pip").returncode == 0
    assert (done.returncode, "and should be" in done.stderr) == (1, True)


def test_what_cannot_be_checked_is_not_passed(records, tmp_path):
    done = verify(f'{records[0]}\n[Game "movers"]\n63\n\n[Game "hue"]\n', tmp_path)
    assert (done.returncode, done.stdout) == (1, "game 3: nothing is rolled in In-Hue-Ence\n")
    assert "game 1: it has no DiceSecret" in done.stderr
    assert "game 2: it has no DiceCommitment" in done.stderr
