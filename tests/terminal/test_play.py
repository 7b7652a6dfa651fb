import os
import re
import signal
import subprocess

import pytest

import pipworks
from tests.support.commands import PIPWORKS, invoke, run

ANY_MOVE = re.compile(r"^[1-4][-=x]\S+", re.MULTILINE)


def only_record(path):
    (record,) = pipworks.read_records(path)
    return record


def steps(path):
    return [step.text for step in only_record(path).steps]


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "game.pip"


@pytest.mark.parametrize(
    ("game", "seats"), [("hue(size=6)", "L=novice"), ("movers", "DM=club,DB=club")]
)
def test_the_computer_plays_every_seat_to_a_result_that_replay_accepts(saved, game, seats):
    played = invoke("play", game, "--seat", seats, "--seed", 1, "--save", saved)
    record = only_record(saved)
    assert played.returncode == 0
    assert f"{record.result.winner.title()} wins" in played.stdout
    assert invoke("replay", saved).stdout == f"game 1: {record.position}  {record.result}\n"


def test_two_people_play_with_help_the_move_list_and_reasons(saved):
    typed = "help\nrules\nmoves b1-\nb1-b3\nundoo\nb@C3\nc6+\n"
    played = invoke("play", "hue(size=6)", "--seat", "D=human", "--save", saved, typed=typed)
    assert "promote in place" in played.stdout
    assert "Violet casts a sphere" in " ".join(played.stdout.split())
    assert re.search(r"4 legal moves:\nb1-a1 +b1-a1\+ +b1-b2 +b1-b2\+", played.stdout)
    assert "cannot reach b3" in played.stderr
    assert "did you mean 'undo'?" in played.stderr
    assert steps(saved) == ["B@c3", "c6+"]


def test_the_end_of_input_loses_nothing_and_resume_finds_the_game(data_folder):
    invoke("play", "hue(size=6)", "--seat", "D=human", typed="B@c3\n")
    invoke("play", "--resume", typed="R@d4\n")
    (path,) = (data_folder / "saves").iterdir()
    assert steps(path) == ["B@c3", "R@d4"]


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_ctrl_c_or_a_kill_loses_nothing(saved, how):
    command = [*PIPWORKS, "play", "hue", "--seat", "D=human", "--save", saved]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        process.stdin.write("B@c3\nhelp\n")
        process.stdin.flush()
        while "this list" not in process.stdout.readline():
            pass
        process.send_signal(getattr(signal, how))
        process.wait(60)
        assert process.stderr.read() == ""
    assert steps(saved) == ["B@c3"]


def test_neither_undo_nor_resuming_gives_a_second_roll(saved):
    listed = invoke(
        "play", "movers", "--seat", "LB=human,LM=human", "--save", saved, typed="moves\n"
    )
    before, move = steps(saved), ANY_MOVE.findall(listed.stdout)[-1]
    invoke("play", saved, typed=f"{move}\n")
    after = steps(saved)
    assert after[: len(before) + 1] == [*before, move]
    invoke("play", saved, typed="undo\n")
    assert steps(saved) == before
    invoke("play", saved, typed=f"{move}\n")
    assert steps(saved) == after


def test_undo_takes_back_the_computers_reply_too(saved):
    played = invoke("play", "hue(size=6)", "--save", saved, typed="B@c3\nundo\nundo\n")
    assert steps(saved) == []
    assert "no move of yours" in played.stderr


def test_resigning_is_recorded(saved):
    assert (
        "Light wins (resignation)"
        in invoke("play", "movers", "--save", saved, typed="resign\n").stdout
    )
    assert only_record(saved).result == pipworks.Result("light", "resignation")


def test_no_other_file_is_written_over(saved, tmp_path):
    original = 'My notes\n[Game "hue"]\nB@c3 R@d4\n'
    saved.write_text(original)
    assert invoke("play", "hue", "--save", saved).returncode == 1
    copy = tmp_path / "my copy.pip"
    played = invoke("play", saved, "--seat", "D=human", typed=f"save {saved}\nsave {copy}\nG@e5\n")
    assert "already exists" in played.stderr
    assert saved.read_text() == original
    assert steps(copy) == ["B@c3", "R@d4", "G@e5"]


def test_a_game_that_cannot_be_saved_is_printed(data_folder):
    data_folder.write_text("a file where the folder should be")
    played = invoke("play", "hue", "--seat", "D=human", typed="B@c3\n")
    assert played.returncode == 1
    assert "1. B@c3" in played.stdout


@pytest.mark.parametrize(("game", "seats"), [("hue", "D=human"), ("movers", "LB=human,LM=human")])
def test_colour_is_for_terminals_only_and_never_with_no_color(game, seats):
    play = ("play", game, "--seat", seats)
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": ""}
    assert "\x1b[" in run(*play, **terminal).stdout
    assert "\x1b" not in run(*play, **terminal | {"NO_COLOR": "1"}).stdout
    assert "\x1b" not in run(*play, FORCE_COLOR="").stdout


def test_a_terminal_that_knows_only_ascii_is_enough():
    played = run(
        "play", "hue(size=6)", "--seat=D=human", typed="R@h8\né\n", PYTHONIOENCODING="ascii"
    )
    assert "There is no h8" in played.stderr
