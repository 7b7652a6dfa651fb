"""Pipworks works when installed away from this folder, from a wheel or from git."""

import html
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata

import pytest
from packaging.requirements import Requirement

from tests.support.commands import run
from tests.support.games import ROOT
from tests.support.servers import Server, wait_for

PAGES = ("/", "/new/hue", "/learn/hue", "/analysis/movers", "/rules/hue", "/boards/movers")


def call(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


def fresh_repository(folder):
    """What a clone would hold if all work were committed."""
    for name in call("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    call("git", "init", cwd=folder)
    call("git", "add", ".", cwd=folder)
    settings = ("user.name=Test", "user.email=test@example.com", "commit.gpgsign=false")
    call(
        "git", *(word for each in settings for word in ("-c", each)), "commit", "-mAll", cwd=folder
    )


def needed(requirements, extras=()):
    """The installed distributions that these requirements call for, directly or not."""
    for each in map(Requirement, requirements):
        if not each.marker or any(each.marker.evaluate({"extra": x}) for x in ("", *extras)):
            yield (found := metadata.distribution(each.name))
            yield from needed(found.requires or [], each.extras)


def lend_dependencies(folder):
    """Links to the declared ones and no others, so that pip need not fetch them a second time."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for each in {found.name: found for found in needed(project["dependencies"])}.values():
        for name in {file.parts[0] for file in each.files} - {"..", "__pycache__"}:
            (folder / name).symlink_to(each.locate_file(name))


@pytest.mark.slow
def test_play_print_and_serve_work_from_an_install_with_no_extras(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    repository, venv = tmp_path / "repository", tmp_path / "venv"
    fresh_repository(repository)
    call(sys.executable, "-m", "venv", "--without-pip", venv)
    scripts = venv / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", venv]
    lend_dependencies(*venv.glob("**/site-packages"))
    call(*pip, "install", "--no-deps", f"git+{repository.as_uri()}")
    call(*pip, "check")

    # A wheel holds the very same files, so one install stands for both.
    call(sys.executable, "-m", "build", "--no-isolation", "-o", tmp_path, repository)
    (package,) = venv.glob("**/site-packages/pipworks")
    with zipfile.ZipFile(*tmp_path.glob("*.whl")) as wheel:
        packed = {n: wheel.read(n) for n in wheel.namelist() if n.startswith("pipworks/")}
    found = (path for path in package.rglob("*") if path.is_file() and path.suffix != ".pyc")
    assert packed == {p.relative_to(package.parent).as_posix(): p.read_bytes() for p in found}
    shutil.rmtree(repository, ignore_errors=True)
    installed = {"command": [scripts / "pipworks"], "cwd": tmp_path}
    installed |= {"PIPWORKS_CACHE": str(tmp_path / "cache"), "PYTHONDONTWRITEBYTECODE": "1"}
    files = set(venv.rglob("*"))

    refused = run("serve", "--port", 0, "--db", "postgresql:///games", **installed)
    assert "pip install '.[postgres]'" in refused.stderr
    assert "pip install '.[lab]'" in run("lab", "hue", **installed).stderr
    assert run("print", "movers", **installed).returncode == 0
    assert (tmp_path / "movers.pdf").read_bytes().startswith(b"%PDF")
    with Server("serve", "--port", 0, **installed) as server:
        table = server.create("movers", DM="bot:novice", LB="human", LM="human", DB="human")
        wait_for(lambda: not server.http.get("/ui/board/engines").json()["movers"])
        wait_for(lambda: table.state()["ply"] > 0)
        pages = "".join(server.http.get(path).text for path in (*PAGES, f"/games/{table.id}"))
        linked = set(re.findall(r'"(/(?:static|ui)/[^"]+)"', html.unescape(pages)))
        web = ROOT / "src/pipworks/web"
        shipped = {f"/{path.relative_to(web).as_posix()}" for path in web.glob("static/**/*.*")}
        assert "/static/pages/game.js" in linked
        assert {server.http.get(path).status_code for path in linked | shipped} == {200}
    played = run("play", "movers(board=large)", "--seat", "DM=novice,DB=novice", **installed)
    assert " wins (all home)" in played.stdout
    assert set(venv.rglob("*")) == files, "an install may be read-only"
    assert list((tmp_path / "cache").rglob("*.nbc"))
