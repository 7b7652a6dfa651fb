"""The files that a worker starts from: Pyodide, Pipworks, and an image of its memory.

Large ones are compressed here, since a plain host may not. The image saves every page the seconds
that starting Python takes. Only Node can make it, so without Node the site starts from source.
"""

import gzip
import hashlib
import json
import subprocess
import tempfile
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

from pipworks.core.errors import PipworksError
from pipworks.core.files import make_folder, write_bytes
from pipworks.core.folders import cache_folder
from pipworks.site import pyodide
from pipworks.site.worker.warming import STDLIB

LIBRARIES = {
    "charset_normalizer": "charset-normalizer",
    "jinja2": "Jinja2",
    "markupsafe": "MarkupSafe",
}
"""By the name that imports each, and the one that installs it."""
_PACKAGE = Path(__file__).parents[1]
_SHIPPED = (
    *("*.py", "site/__init__.py", "site/worker/*.py", "web/templates/*.html"),
    *("site/kernels/__init__.py", "site/kernels/runtime.py", "site/kernels/stand_ins/*.py"),
    *(f"{layer}/**/*.py" for layer in ("core", "records", "bots", "play", "coach", "app")),
    *(f"{layer}/*.py" for layer in ("printing", "envs")),
    *("lab/**/*.py", "games/**/*.py", "games/**/*.json*", "games/**/*.toml"),
)
_SNAPSHOT = Path(__file__).with_name("snapshot.mjs")


def product_files(engines: Mapping[str, Path]) -> dict[str, bytes]:
    """All the Python that runs in the browser, with its data."""
    files = {f"pipworks/site/worker/engines/{name}.zip": path for name, path in engines.items()}
    for pattern in _SHIPPED:
        files |= {p.relative_to(_PACKAGE.parent).as_posix(): p for p in _PACKAGE.glob(pattern)}
    for library in LIBRARIES:
        spec = find_spec(library)
        assert spec and spec.origin  # noqa: PT018
        folder = Path(spec.origin).parent
        files |= {f"{library}/{path.name}": path for path in folder.glob("*.py")}
    return {name: files[name].read_bytes() for name in sorted(files)}


def packed(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each one's name and size, and then their contents."""
    index = json.dumps([[name, len(contents)] for name, contents in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def runtime_files(folder: Path, product: Mapping[str, bytes], node: str | None) -> dict[str, bytes]:
    """By their part in a worker's start. The last build's are kept, and serve an equal one."""
    wasm, stdlib = ((folder / name).read_bytes() for name in (pyodide.WASM, pyodide.STDLIB))
    source = packed(product)
    key = hashlib.sha256(wasm + stdlib + source + _SNAPSHOT.read_bytes()).hexdigest()[:16]
    cache = cache_folder() / "site"
    paths = {part: cache / f"{key}-{part}" for part in ("wasm", "product", "memory", "stdlib")}
    if not node:
        return {"stdlib": stdlib, "wasm": _compressed(wasm), "product": _compressed(source)}
    if all(path.exists() for path in paths.values()):
        return {part: path.read_bytes() for part, path in paths.items()}
    made = {"wasm": _compressed(wasm)} | _with_memory(node, folder, product)
    make_folder(cache)
    for old in set(cache.glob("[0-9a-f]*")) - set(paths.values()):
        old.unlink(missing_ok=True)
    for part, contents in made.items():
        write_bytes(paths[part], [contents])
    return made


def _compressed(contents: bytes) -> bytes:
    return gzip.compress(contents, 6, mtime=0)


def _with_memory(node: str, folder: Path, product: Mapping[str, bytes]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        root, memory = Path(scratch, "product"), Path(scratch, "memory")
        for name, contents in product.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(contents)
        command: list[str | Path] = [node, _SNAPSHOT, folder, root, memory]
        ran = subprocess.run(command, capture_output=True, text=True)
        if ran.returncode:
            said = " ".join(ran.stderr.split())[-600:]
            raise PipworksError(f"Pyodide, which needs Node 18 or newer, failed in {node}: {said}")
        left = sorted(path for path in root.rglob("*") if path.is_file())
        files = {path.relative_to(root).as_posix(): path.read_bytes() for path in left}
        return {
            "stdlib": files.pop(STDLIB),
            "product": _compressed(packed(files)),
            "memory": _compressed(memory.read_bytes()),
        }
