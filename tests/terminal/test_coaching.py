"""The coach in the terminal: reviews, annotating, the tutor, reasons, and going back to a turn."""

import os
import re
import shlex
import subprocess

import pytest

import pipworks
from pipworks.core import dice
from pipworks.records.verification import verify
from pipworks.terminal import coaching
from tests.support.commands import PIPWORKS, invoke
from tests.support.findings import NEARLY_HOME
from tests.support.games import random_record

MISSED_WIN = f'[Game "movers"]\n[Position "{NEARLY_HOME}"]\n'
PEOPLE = "--seat=DM=human,DB=human,LM=human,LB=human"


def moves_in(path):
    (record,) = pipworks.read_records(path)
    return [step.text for step in record.steps if step.kind == "move"]


@pytest.fixture
def source(tmp_path):
    (tmp_path / "source.pip").write_text(MISSED_WIN)
    return tmp_path / "source.pip"


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "my game.pip"


def test_a_review_leads_with_its_moments_and_numbers_turns_as_the_record_does(source):
    record = random_record(pipworks.load("hue(size=6)"), 3, 12)
    pipworks.write_records(record, source)
    text = invoke("review", source).stdout
    summary, table = text.split("\nTurn ")
    assert len(re.findall(r"^  \d+\.+ (Light|Dark) .*\(-\d+\)\. \w", summary, re.MULTILINE)) == 3
    assert "costliest habit" in summary
    rounds = re.findall(r"^(\d+\.) +L +(\S+).*?^\1\.\. +D +(\S+)", table, re.MULTILINE | re.DOTALL)
    assert [" ".join(each) for each in rounds] == str(record).split("\n\n")[1].splitlines()


def test_annotating_in_place_keeps_titles_other_games_and_the_proof_of_the_dice(source):
    tags = f'[DiceCommitment "{dice.commitment_to("s")}"]\n[DiceSecret "s"]\n'
    source.write_text(
        f'Club night\n\n{MISSED_WIN}{tags}\n1xb2 {{Oops}}\n% noted\n\n[Game "hue"]\n\nRegards\n'
    )
    assert invoke("review", source, "--annotate", source).returncode == 0
    once = source.read_text()
    first, second = pipworks.read_records(source)
    assert (first.steps[0].marks, first.steps[0].variations[0][0].text) == (("??",), "1-a2-b2-c3")
    assert all(words in once for words in ("Club night", "Oops", "noted", "Regards"))
    assert ("as promised" in verify(first), second.game.name) == (True, "hue")
    invoke("review", source, "--annotate", source)
    assert source.read_text() == once


def test_a_file_with_a_bad_game_is_annotated_only_into_another(source, saved):
    source.write_text(text := f'{MISSED_WIN}1xb2\n\n[Game "hue"]\ne4+\n')
    assert "left as it was" in invoke("review", source, "--annotate", source).stderr
    assert source.read_text() == text
    assert invoke("review", source, "--annotate", saved).returncode == 1
    assert moves_in(saved) == ["1xb2"]
    nowhere = invoke("review", source, "--annotate", saved.parent / "no" / "out.pip")
    assert (nowhere.stdout, "folder does not exist" in nowhere.stderr) == ("", True)


def test_every_game_is_annotated_though_the_reader_of_the_review_has_gone(source, saved):
    source.write_text(f"{MISSED_WIN}1xb2\n\n" * 2)
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        subprocess.run([*PIPWORKS, "review", source, "--annotate", saved], stdout=pipe, check=True)
    assert [record.steps[0].marks for record in pipworks.read_records(saved)] == [("??",)] * 2


def test_the_tutor_is_offered_remembered_and_holds_a_blunder_without_telling_the_answer(
    source, saved
):
    first = invoke("play", source, PEOPLE, "--save", saved, typed="tutor\n1xb2\nline\n").stdout
    assert "New to this game?" in first
    assert "Tutor: 1xb2 is a blunder" in first
    assert "move 1 of" in first
    assert ("1-a2-b2-c3" in first, moves_in(saved)) == (False, [])
    second = invoke("play", saved, typed="1xb2\nwhy\nanyway\n").stdout
    assert ("New to" in second, "1-a2-b2-c3" in second) == (False, True)
    assert moves_in(saved)[0] == "1xb2"
    assert "Tutor:" not in invoke("play", source, PEOPLE, "--no-tutor", typed="1xb2\n").stdout


@pytest.mark.parametrize("fault", [RuntimeError("no engine"), KeyboardInterrupt()])
def test_a_tutor_that_fails_or_is_not_waited_for_loses_no_move(source, saved, monkeypatch, fault):
    def judge(*_):
        raise fault

    monkeypatch.setattr(coaching, "judge", judge)
    assert (
        invoke("play", source, PEOPLE, "--tutor", "--save", saved, typed="1xb2\n").returncode == 0
    )
    assert moves_in(saved)[0] == "1xb2"


def test_why_judges_a_move_to_come_the_last_one_or_any_turn(source, saved):
    typed = "why\nwhy 1xb2\n1xb2\nwhy\nwhy 1dm\nwhy 9\nline 7\nanyway\n"
    played = invoke("play", source, PEOPLE, "--save", saved, typed=typed)
    assert "1. Dark Mover 43 1-a2-b2-c3: the best move." in played.stdout
    assert played.stdout.count("1. Dark Mover 43 1xb2: blunder") == 3
    assert all(words in played.stderr for words in ("no turn '9'", "no line '7'", "no move"))


def test_a_record_is_resumed_at_any_turn_in_a_copy_with_the_same_rolls(source, saved):
    source.unlink()
    invoke("play", "movers", "--seat=DM=novice,DB=novice", "--level=novice", "--save", source)
    (whole,), text = pipworks.read_records(source), source.read_text()
    ply = next(n for n, move in enumerate(moves_in(source)) if n > 8 and move != "pass")
    turn = f"{ply // 4 + 1}{whole.game.seats[ply % 4]}"
    typed = f"history\n{whole.steps[2 * ply + 1].text}\n"
    played = invoke("play", source, "--turn", turn, PEOPLE, "--save", saved, typed=typed)
    (copy,) = pipworks.read_records(saved)
    assert copy.steps[: 2 * ply + 3] == whole.steps[: 2 * ply + 3]
    assert (copy.result, source.read_text()) == (None, text)
    assert "\n2.   DM {} {}, ".format(*(s.text for s in whole.steps[8:10])) in played.stdout
    assert "is left alone" in invoke("play", source, "--turn", 1, "--save", source).stderr
    assert "needs a record" in invoke("play", "hue", "--turn", 1).stderr


@pytest.mark.parametrize("columns", [28, 40, 61])
def test_lines_break_between_words_and_a_broken_command_still_pastes(source, saved, columns):
    typed = "help\nrules\nmoves\nhint\nthreats\nB@c3\nwhy\nhistory\nb1-b4\n"
    play = ("play", "hue(size=6)", "--seat=D=human", "--save", saved)
    whole = invoke(*play, typed=typed, is_terminal=True, NO_COLOR="1", COLUMNS="999")
    saved.unlink()
    broken = invoke(*play, typed=typed, is_terminal=True, NO_COLOR="1", COLUMNS=str(columns))
    # What is typed, which is not echoed here, would end each prompt's line.
    whole, broken = (done.stderr + done.stdout.replace("> ", ">\n") for done in (whole, broken))
    assert shlex.split(broken.split("go on:")[-1].replace("\\\n", "")) == [
        *("pipworks", "play", str(saved))
    ]
    source.write_text(f"{MISSED_WIN}1xb2")
    lines = (broken + invoke("review", source, COLUMNS=str(columns)).stdout).splitlines()
    assert [line for line in lines if len(line) > columns and saved.name not in line] == []
    assert re.findall(r"[\w@+-]+", broken) == re.findall(r"[\w@+-]+", whole)


def test_only_a_terminal_breaks_an_error_or_the_command_that_resumes(saved):
    refusals = [invoke("play", "heu", is_terminal=it, COLUMNS="40").stderr for it in (False, True)]
    assert refusals[0].split() == refusals[1].split()
    assert (refusals[0].count("\n"), max(map(len, refusals[1].splitlines())) <= 40) == (1, True)
    played = invoke("play", "hue", "--seat=D=human", "--save", saved, typed="B@c3\n", COLUMNS="40")
    assert played.stdout.endswith(f"pipworks play {shlex.quote(str(saved))}\n")
