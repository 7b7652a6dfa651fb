"""`pipworks site`: what it writes, where, and what it says when it cannot."""

import gzip
import html
import io
import json
import lzma
import os
import re
import sysconfig
from zipfile import ZipFile

import pytest

from pipworks import FileError, PipworksError
from pipworks.games import KITS
from pipworks.site import licences, pyodide, runtime
from pipworks.site.folder import integrity, require_writable, write_site
from tests.support.commands import invoke, run
from tests.support.games import ROOT


def names_in(folder):
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("[!.]*"))


def test_every_link_is_relative_and_leads_to_a_file_that_is_kept_for_offline(built_site):
    kept = json.loads(re.search("{.*}", (built_site / "service-worker.js").read_text("utf-8"))[0])
    pages = "".join(path.read_text("utf-8") for path in built_site.glob("*.html"))
    linked = set(re.findall(r' (?:href|src|action)="([^"?#]+)', pages)) - {"./"}
    assert {"rules-movers.html", "learn-hue-2.html", "manifest.json"} <= linked
    assert [each for each in linked if html.unescape(each) not in kept["files"]] == []
    assert [name for name in kept["files"] if not (built_site / name).is_file()] == []


def test_what_only_a_server_needs_is_left_out_and_no_script_imports_it(built_site):
    (assets,) = built_site.glob("static-*")
    assert [*assets.glob("clubs"), *assets.glob("players"), *assets.glob("css/club*")] == []
    imports = re.compile(r'^(?:import|export|}) [^;]*?"(\.[^"]+)";', re.MULTILINE)
    wanted = [
        script.parent / name
        for script in assets.rglob("*.js")
        for name in imports.findall(script.read_text("utf-8"))
    ]
    assert len(wanted) > 300
    assert [path for path in wanted if not path.is_file()] == []


def test_the_page_and_the_worker_each_get_only_their_own_part_of_a_catalogue(built_site):
    (script,) = built_site.glob("static-*/locale/es.js")
    (packed,) = built_site.glob("locale/es/*.bin")
    in_page = json.loads(script.read_text("utf-8").partition("messages: ")[2].removesuffix("};\n"))
    in_worker = json.loads(lzma.decompress(packed.read_bytes()))["messages"]
    # A club's page, the game's page, both of those, and Python's alone.
    some = {"Start a club", "Offer a draw", "Back to the club", "there is no such page"}
    assert some & in_page.keys() == {"Offer a draw", "Back to the club"}
    assert some & in_worker.keys() == {"there is no such page"}


def test_the_data_that_the_sites_python_reads_goes_with_it():
    layers = ("core", "records", "bots", "play", "coach", "app", "games")
    data = (path for layer in layers for path in (ROOT / "src/pipworks" / layer).rglob("*.json*"))
    names = {path.relative_to(ROOT / "src").as_posix() for path in data}
    assert names - runtime.product_files().keys() == set()


def test_no_script_links_past_the_back_end(built_site):
    absolute = re.compile(r"""(leaveFor\(|href = |"href", |assign\(|replace\()(address\()?["`]/""")
    scripts = built_site.glob("static-*/**/*.js")
    assert [path.name for path in scripts if absolute.search(path.read_text("utf-8"))] == []


def test_the_rulebooks_are_whole_without_python(built_site):
    for name, kit in KITS.items():
        text = html.unescape((built_site / f"rules-{name}.html").read_text("utf-8"))
        assert [each.title for each in kit.book.sections if each.title not in text] == []


def test_the_licences_and_the_pin_are_the_projects_own():
    parts = {part.name: part.text for part in licences.parts(with_fonts=True)}
    assert parts["Pipworks"] == (ROOT / "LICENSE").read_bytes()
    assert b"Mozilla Public License" in parts["Pyodide"]
    assert b"Pallets" in parts["Jinja2"]
    pinned = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    assert pinned == pyodide.VERSION


def test_a_new_build_removes_its_own_old_files_and_nobody_elses(tmp_path):
    (tmp_path / "CNAME").write_text("example.org")
    write_site(tmp_path, {"old/deep/a.js": b"1", "mixed/b.js": b"1", "index.html": b"1"})
    (tmp_path / "mixed/mine.txt").write_text("mine")
    write_site(tmp_path, {"index.html": b"2"})
    assert names_in(tmp_path) == ["CNAME", "index.html", "mixed", "mixed/mine.txt"]
    assert (tmp_path / "index.html").read_bytes() == b"2"


@pytest.mark.parametrize("taken", ["index.html", "python"])
def test_a_file_in_the_way_stops_the_build_before_anything_is_written(tmp_path, taken):
    (tmp_path / taken).write_text("mine")
    with pytest.raises(FileError, match=f"{taken} is in the site's way"):
        write_site(tmp_path, {"a.js": b"1", "python/b.bin": b"1", "index.html": b"1"})
    assert (names_in(tmp_path), (tmp_path / taken).read_text()) == ([taken], "mine")


def test_a_built_file_that_its_owner_has_edited_is_the_owners(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "old.html": b"1"})
    for name in ("index.html", "old.html"):
        (tmp_path / name).write_text("mine")
    done = invoke("site", tmp_path, "--pyodide", tmp_path / "it is not even looked for")
    assert re.search("index.html is in the site's way.*--force", done.stderr)
    with pytest.raises(FileError, match="in the site's way"):
        write_site(tmp_path, {"index.html": b"2"})
    write_site(tmp_path, {"index.html": b"2"}, force=True)
    assert [(tmp_path / name).read_text() for name in names_in(tmp_path)] == ["2", "mine"]


def test_force_replaces_a_link_but_not_what_it_points_to_and_never_a_folder(tmp_path):
    (tmp_path / "mine").write_text("mine")
    (tmp_path / "index.html").symlink_to("mine")
    write_site(tmp_path, {"index.html": b"1"}, force=True)
    (tmp_path / "game.html").mkdir()
    for name in ("game.html", "mine/a.js"):
        with pytest.raises(FileError, match="move it away"):
            write_site(tmp_path, {name: b"1"}, force=True)
    assert (tmp_path / "mine").read_text() == "mine"


def test_a_folder_that_release_0_2_built_is_built_again_and_its_edits_are_kept(tmp_path):
    files = {"index.html": b"1", "old.js": b"1", "edited.js": b"1"}
    build = json.dumps({"name": "static", "files": {name: integrity(b"1") for name in files}})
    files |= {"service-worker.js": f"const BUILD = {build};\n".encode(), "edited.js": b"mine"}
    for name, contents in files.items():
        (tmp_path / name).write_bytes(contents)
    (tmp_path / ".pipworks-site.json").write_text(json.dumps(list(files)))
    write_site(tmp_path, {"index.html": b"2", "service-worker.js": b"2"})
    assert names_in(tmp_path) == ["edited.js", "index.html", "service-worker.js"]


def unpacked(contents):
    """A file, and all that is compressed within it."""
    yield contents
    if contents.startswith(b"\x1f\x8b"):
        yield from unpacked(gzip.decompress(contents))
    elif contents.startswith(b"PK\x03\x04"):
        with ZipFile(io.BytesIO(contents)) as archive:
            for name in archive.namelist():
                yield from unpacked(archive.read(name))
    elif contents.startswith(b"\xfd7zXZ"):
        yield lzma.decompress(contents)


def test_no_path_of_its_builders_is_anywhere_in_a_site(built_site):
    places = [str(ROOT / "src"), str(ROOT / "node_modules"), sysconfig.get_path("purelib")]
    places += [os.environ["PIPWORKS_CACHE"], str(built_site), "site/snapshot.mjs"]
    spelled = [place.encode(code) for place in places for code in ("utf-8", "utf-32-le")]
    files = [path for path in built_site.rglob("*") if path.is_file()]
    parts = [(path.name, part) for path in files for part in unpacked(path.read_bytes())]
    assert sum(part.startswith(b"\0asm") for _, part in parts) == 3  # Pyodide, and two engines.
    assert [(name, place) for name, part in parts for place in spelled if place in part] == []


def test_a_list_of_files_that_points_outside_the_folder_removes_nothing_there(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "mine").write_text("mine")
    listed = {name: [integrity(b"mine")] for name in ("../mine", f"{tmp_path}/mine")}
    (tmp_path / "site/.pipworks-site.json").write_text(json.dumps(listed))
    write_site(tmp_path / "site", {"index.html": b"1"})
    assert (tmp_path / "mine").exists()
    with pytest.raises(FileError, match="mine is not a folder"):
        require_writable(tmp_path / "mine/site", [])


def test_a_missing_npm_is_named_with_its_command_and_nothing_is_written(tmp_path):
    done = run(
        "site", tmp_path / "site", PATH=str(tmp_path), PIPWORKS_CACHE=str(tmp_path / "cache")
    )
    assert done.returncode == 1
    assert re.search("npm.*apt install npm.*--pyodide FOLDER", done.stderr)
    assert not (tmp_path / "site").exists()


def test_a_folder_without_pyodide_or_with_another_is_refused(tmp_path):
    with pytest.raises(PipworksError, match=r"has no pyodide\.mjs: npm install pyodide@314"):
        pyodide.checked(tmp_path)
    for name in (pyodide.LOADER, pyodide.GLUE, pyodide.WASM, pyodide.STDLIB, pyodide.LOCK):
        (tmp_path / name).write_text('{"info": {"abi_version": "2025_0"}}')
    with pytest.raises(PipworksError, match="needs Pyodide 314"):
        pyodide.checked(tmp_path)
