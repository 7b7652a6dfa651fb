"""What docs/architecture.md says of the code, where import-linter cannot hold it."""

import re
import sys

import grimp
import pytest

from pipworks.core.compiled.cache import kernel_sources
from tests.support.commands import run
from tests.support.games import ROOT
from tools.page_types import TYPES, page_types

STATIC = ROOT / "src/pipworks/web/static"
needs_node = pytest.mark.skipif(not (ROOT / "node_modules").exists(), reason="needs Node.js")


def test_a_table_and_its_views_load_no_engine_database_or_web_framework():
    script = """
import sys
import pipworks.play.actions, pipworks.play.history
import pipworks.app.views.position, pipworks.app.study.coach
pipworks.app.views.position.view_of(pipworks.load("movers").start(), "63")
print(sorted({"numba", "numpy", "pydantic", "sqlalchemy", "fastapi"} & {*sys.modules}))"""
    assert run("-c", script, command=[sys.executable]).stdout == "[]\n"


def test_the_kernels_cache_is_named_by_every_module_that_they_can_see():
    graph = grimp.build_graph("pipworks", cache_dir=None)
    engines = [name for name in graph.modules if re.match(r"pipworks\.games\.\w+\.engine\.", name)]
    seen = set(engines).union(*map(graph.find_upstream_modules, engines))
    hashed = {
        ".".join(path.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__")
        for path in kernel_sources()
    }
    assert "pipworks.core.limits" in seen
    assert seen <= hashed


def test_one_module_is_the_pages_only_way_to_its_back_end():
    reaching = re.compile(r"fetch\(|WebSocket|[\"`]/(api|ui)/")
    found = [path.name for path in STATIC.rglob("*.js") if reaching.search(path.read_text("utf-8"))]
    assert sorted(found) == ["backend.js", "connection.js"]


@needs_node
def test_the_pages_types_are_those_of_the_server():
    assert TYPES.read_text(encoding="utf-8") == page_types()


@needs_node
def test_the_vendored_files_are_the_pinned_packages_own():
    hashes = ["LICENSE", "_md.js", "_u64.js", "hmac.js", "sha2.js", "utils.js"]
    sources = {
        **{f"noble-hashes/{name}": f"@noble/hashes/{name}" for name in hashes},
        "htm/LICENSE": "htm/LICENSE",
        "htm/htm.js": "htm/dist/htm.mjs",
        "preact/LICENSE": "preact/LICENSE",
        "preact/preact.js": "preact/dist/preact.mjs",
        "preact/hooks.js": "preact/hooks/dist/hooks.mjs",
    }
    vendor = STATIC / "vendor"
    found = [path for path in vendor.glob("*/*") if path.suffix != ".ts"]
    assert sorted(found) == sorted(vendor / name for name in sources)
    for name, source in sources.items():
        # A browser finds no package by its name alone.
        own = (ROOT / "node_modules" / source).read_bytes().replace(b'm"preact"', b'm"./preact.js"')
        assert (vendor / name).read_bytes() == own, name
