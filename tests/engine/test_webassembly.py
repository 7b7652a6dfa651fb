"""The site's engines, on Pyodide under Node, beside the native ones."""

import json
import subprocess
import sys
from base64 import b64encode

import pytest

import pipworks
from pipworks.games import KITS
from pipworks.site.kernels import build
from tests.engine import operations, questions
from tests.engine.fingerprint import FILE, GAMES, search
from tests.support.games import ROOT, SHUFFLED, STUCK, random_record
from tools.pyodide import guest
from tools.pyodide.host import on_pyodide

pytestmark = pytest.mark.slow
LINES = list(map(json.loads, FILE.read_text().splitlines()))


@pytest.fixture(scope="module")
def call():
    with on_pyodide() as call:
        yield call


def with_every_option_changed(name):
    def other(option):
        return next(value for value in reversed(option.values) if value != option.default)

    return pipworks.load(name, **{option.name: other(option) for option in KITS[name].options})


@pytest.mark.parametrize("game", GAMES)
def test_it_has_the_native_fingerprints(call, game):
    own = [line for line in LINES if line["asked"]["game"] == game]
    assert own
    assert [call(search, *line["asked"].values()) for line in own] == [
        line["found"] for line in own
    ]


@pytest.mark.parametrize(
    "game",
    [*map(with_every_option_changed, KITS), pipworks.load("movers", board=SHUFFLED), STUCK],
    ids=[*KITS, "own board", "stuck board"],
)
def test_it_plays_and_analyses_a_game_as_the_native_engine_does(call, game):
    assert call(questions.self_play, str(game), 24) == questions.self_play(str(game), 24)


def test_it_breaks_a_tie_on_which_c_libraries_differ_as_the_native_engine_does(call):
    """With each one's own `tanh`, glibc and Pyodide part at the last of these turns."""
    assert call(questions.self_play, "movers", 54, 11) == questions.self_play("movers", 54, 11)


@pytest.mark.parametrize("game", KITS)
def test_a_deadline_stops_it_once_it_has_passed(call, game):
    position = str(random_record(pipworks.load(game), seed=30, moves=30).position)
    late, early = (call(questions.work_by_deadline, game, position, s) for s in (-0.001, 600))
    assert late == questions.work_by_deadline(game, position, -0.001)
    assert late < early == questions.work_by_deadline(game, position, 600)


@pytest.mark.parametrize("game", KITS)
def test_it_plays_between_the_levels_too(call, game):
    assert call(questions.opening, game, 777) == questions.opening(game, 777)


def test_it_never_says_that_it_is_compiling(call):
    assert not call(questions.heard_compiling, "hue(pool=3)")


def test_an_entry_that_it_lacks_is_named(call):
    assert "without count_sequences" in call(questions.refusal_of_perft, "hue")


def test_each_machine_operation_gives_what_it_does_natively(call, tmp_path):
    file = tmp_path / "operations.zip"
    subprocess.run([sys.executable, "-m", operations.__name__, file], cwd=ROOT, check=True)
    call(guest.install, b64encode(file.read_bytes()).decode())
    found, native = call(operations.results), operations.results()
    assert all(any(cases) for cases in native.values())
    assert [name for name in native if found[name] != native[name]] == []


def test_only_a_missing_or_damaged_engine_is_compiled_again(tmp_path, monkeypatch):
    whole = {name: file.read_bytes() for name, file in build.build_engines().items()}
    monkeypatch.setenv("PIPWORKS_CACHE", str(tmp_path))
    compiled = []

    def compile_again(name, file):
        compiled.append(name)
        file.write_bytes(whole[name])

    monkeypatch.setattr(build, "_compile", compile_again)
    files = build.build_engines()
    build.build_engines(lambda: pytest.fail("both are there"))
    files["hue"].write_bytes(whole["hue"][:1000] + bytes(8) + whole["hue"][1008:])
    build.build_engines()
    assert sorted(compiled) == ["hue", "hue", "movers"]


def test_a_missing_linker_is_named_with_its_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "ziglang", None)
    with pytest.raises(pipworks.PipworksError, match=r"ziglang.*pip install '\.\[site\]'"):
        build.build_engines()
