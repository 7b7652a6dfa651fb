"""Runs that are stopped and go on, on any number of workers."""

import errno
import io
import re
import signal
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

import pipworks
from pipworks.lab import jobs
from pipworks.lab.running.journal import Journal, Shard
from tests.support.clusters import cluster
from tests.support.commands import PIPWORKS, invoke, run
from tests.support.lab import CUSTOM, ONE_FROM_HOME, lab


def test_a_journal_is_resumed_only_by_its_own_release_and_from_its_own_start(monkeypatch):
    players = ("movers", "random", "random")
    settings = jobs.Settings(2, 60, None, None, 1, 5000, False)
    with closing(Journal(jobs.match(*players, settings, None))) as journal:
        journal.add(Shard(0, 2, [1, 0, 1, 0, 7, 1, 4, 2, 16, 8, 4, 16, 8, 8, 4], ""))
    assert pipworks.match(*players, games=2, position=ONE_FROM_HOME)["turns"] != 7
    with monkeypatch.context() as patched:
        patched.setattr("pipworks.lab.running.journal.VERSION", "0.1.0")
        assert pipworks.match(*players, games=2)["turns"] != 7
    assert pipworks.match(*players, games=2)["turns"] == 7


@pytest.mark.parametrize(
    "command",
    [
        ("match", "hue(size=6)", "random", "random"),
        ("league", "hue(size=6)", "random", "novice"),
        ("lab", "hue(size=6)", "--bot", "novice", "--rival", "none"),
    ],
    ids=lambda command: command[0],
)
def test_a_full_disk_is_named_and_the_finished_games_are_kept(tmp_path, monkeypatch, command):
    class Filling(io.FileIO):
        def write(self, data):
            if self.tell() > 1500:
                raise OSError(errno.ENOSPC, "No space left on device")
            return super().write(data)

    def opened(path, mode="r", *more, usual=Path.open, **keywords):
        if path.suffix == ".jsonl" and mode == "ab+":
            return io.BufferedRandom(Filling(path, mode))
        return usual(path, mode, *more, **keywords)

    arguments = (*command, "--games", 40, "--turn-cap", 4, "--workers", 1)
    with monkeypatch.context() as patched:
        patched.setattr(Path, "open", opened)
        done = invoke(*arguments)
    kept = re.search(
        r"left on device. The same command goes on from (\d+)", " ".join(done.stderr.split())
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert f"Going on from {kept[1]} finished games" in invoke(*arguments).stderr


RUN = (
    CUSTOM,
    "--games",
    100,
    "--bot",
    "club",
    "--vary",
    "doubles=up-to,exact",
    "--records",
    "out.pip",
)


def written(folder):
    return [(folder / name).read_text() for name in ("out.json", "out.pip")]


def started(folder, *more):
    command = [*PIPWORKS, "lab", *map(str, (*RUN, "--json", "out.json", "--force", *more))]
    process = subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )
    assert "of 100 games" in process.stderr.readline()
    return process


@pytest.mark.slow
def test_one_worker_many_a_resumed_run_and_a_cluster_write_the_same(tmp_path, data_folder):
    _, found = lab(tmp_path, *RUN)
    expected = written(tmp_path)
    assert found["variants"][0]["stronger_wins"]["low"] > 0.45

    for ending in (signal.SIGINT, signal.SIGKILL):
        with (
            started(tmp_path, "--workers", 2)
            if ending == signal.SIGINT
            else resumed(tmp_path) as process
        ):
            process.send_signal(ending)
            assert "Traceback" not in process.stderr.read()
    (journal,) = (data_folder / "lab").iterdir()
    kept = journal.read_text()
    journal.write_text(kept.replace('"sums":[4,', '"sums":[5,', 1))  # That shard is played again.
    assert journal.read_text() != kept
    with journal.open("a") as file:
        file.write('0123456789abcdef {"number":19,"ga')
    done, _ = lab(tmp_path, *RUN, workers=2)
    assert 0 < int(re.search(r"Going on from (\d+)", done.stderr)[1]) < 100
    assert (written(tmp_path), journal.exists()) == (expected, False)

    with cluster(tmp_path) as (address, workers):
        (tmp_path / "out.json").unlink()
        with started(tmp_path, "--scheduler", address) as process:
            workers[0].kill()
            assert process.wait(200) == 0, process.stderr.read()
    assert written(tmp_path) == expected


def resumed(folder):
    command = [*PIPWORKS, "lab", *map(str, (*RUN, "--force", "--workers", 1))]
    process = subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True)
    assert "Going on from" in process.stderr.readline()
    return process


@pytest.mark.slow
def test_finished_games_are_not_played_again(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import os, signal\n"
        "class Tired:\n"
        "    def __init__(self, seed):\n"
        "        self.seed = seed % 1000\n"
        "    def choose(self, position):\n"
        "        print(self.seed, file=open('seen', 'a'))\n"
        "        if self.seed == 2 and not os.path.exists('rested'):\n"
        "            os.kill(os.getppid(), signal.SIGINT)\n"
        "            signal.pause()\n"
        "        return str(position.moves()[0])\n"
    )
    arguments = ("movers", "mine.py:Tired", "expert", "--games", 7, "--records", "out.pip")
    assert "stopped after 4 games" in run("match", *arguments, "--workers=1", cwd=tmp_path).stderr
    (tmp_path / "rested").touch()
    (tmp_path / "seen").unlink()
    done, found = lab(tmp_path, *arguments, command="match")
    assert set((tmp_path / "seen").read_text().split()) == {"2", "3"}
    assert (found["won"] + found["lost"], found["lost"] > 4) == (7, True)
    assert re.search(r"Elo -\S+ \(95% interval -\S+ to ", done.stdout)
    lights = [record.tags["Light"] for record in pipworks.read_records(tmp_path / "out.pip")]
    assert lights == (["mine.py:Tired", "expert"] * 4)[:7]
