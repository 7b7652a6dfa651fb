import re
import runpy

import pytest

import pipworks
from pipworks.games import KITS
from tests.support.games import ROOT
from tools.generated_docs import generated

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    pattern = re.compile(f"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [
        pytest.param(block, id=page.name)
        for page in PAGES
        for block in pattern.findall(page.read_text(encoding="utf-8"))
    ]


@pytest.mark.parametrize("example", blocks("python"))
def test_an_example_prints_what_its_comments_say(example, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "example.py").write_text(example, encoding="utf-8")
    runpy.run_path("example.py")
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", example)


@pytest.mark.parametrize("example", blocks("pip"))
def test_an_example_record_is_written_back_the_same(example):
    assert [str(record) for record in pipworks.parse_records(example)] == [example]


@pytest.mark.parametrize("example", blocks("toml"))
def test_the_example_board_has_the_inline_form_shown(example, tmp_path):
    (tmp_path / "board.toml").write_text(example)
    game = pipworks.load("movers", board=tmp_path / "board.toml")
    assert f"\n{game}\n" in (ROOT / "docs/formats.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", KITS)
def test_the_rulebooks_and_the_tables_of_options_match_the_code(name):
    files = generated(name)
    assert [path for path in files if path.read_text(encoding="utf-8") != files[path]] == []
    assert set((ROOT / "docs/rulebooks" / name).iterdir()) <= set(files)


def test_every_public_name_is_documented():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in pipworks.__all__ if not re.search(rf"`{name}\b", page)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
