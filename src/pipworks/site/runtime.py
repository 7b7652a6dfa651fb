"""The files that a worker starts from: Pyodide, Pipworks, and an image of its memory.

All are compressed here, since a plain host may not do it. A first visit starts Python from
bytecode, and later pages start from the image, which is quicker but doubles the download. Only
Node can make those two, so without Node every page starts from source.
"""

import gzip
import hashlib
import io
import lzma
import re
import subprocess
import tarfile
import tempfile
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from pipworks.core.errors import PipworksError
from pipworks.core.files import make_folder, write_bytes
from pipworks.core.folders import cache_folder
from pipworks.site import pyodide

LIBRARIES = {
    "charset_normalizer": "charset-normalizer",
    "jinja2": "Jinja2",
    "markupsafe": "MarkupSafe",
}
"""By the name that imports each, and the one that installs it."""
_PACKAGE = Path(__file__).parents[1]
_SHIPPED = (
    *("*.py", "site/__init__.py", "site/worker/**/*.py", "web/templates/*.html"),
    *("site/kernels/__init__.py", "site/kernels/runtime.py", "site/kernels/stand_ins/*.py"),
    *(f"{layer}/**/*.py" for layer in ("core", "records", "bots", "play", "coach", "app")),
    *(f"{layer}/*.py" for layer in ("printing", "envs")),
    *("lab/**/*.py", "games/**/*.py", "games/**/*.json*", "games/**/*.toml", "coach/*.json"),
)
_UNUSED_IN_PRODUCT = re.compile(
    r"pipworks/(envs/[a-z]|lab/(matches|remote|reporting|playtest/(findings|job|measures)))"
    r"|pipworks/web/templates/(club|me\.|offline|privacy)"
    r"|charset_normalizer/__main__|jinja2/(ext|meta|nativetypes|sandbox)"
)
_BUILT_IN = (
    "_collections_abc codecs importlib/_bootstrap importlib/_bootstrap_external ntpath os "
    "posixpath site zipimport"
)
_NEVER_IMPORTED = """
    _markupbase _pydatetime _pyio _pyrepl argparse asyncio/__main__ asyncio/proactor_events
    asyncio/tools asyncio/windows_events asyncio/windows_utils bdb cProfile cmd code compileall
    concurrent/futures/interpreter concurrent/futures/process concurrent/interpreters configparser
    csv ctypes/_aix ctypes/macholib ctypes/util ctypes/wintypes dbm doctest email filecmp fileinput
    ftplib getopt getpass gzip html/parser http imaplib importlib/metadata importlib/readers
    importlib/resources json/tool logging/config logging/handlers mailbox mimetypes modulefinder
    multiprocessing netrc optparse pdb pickletools pkgutil platform plistlib poplib profile pstats
    pty pyclbr pydoc pydoc_data pyodide/console pyodide/http quopri rlcompleter runpy sched shelve
    smtplib socketserver sqlite3 symtable sysconfig/__main__ tabnanny timeit trace unittest
    urllib/request urllib/robotparser uuid wave wsgiref xml/dom xml/sax xmlrpc zipapp zoneinfo
"""
_UNUSED_IN_STDLIB = re.compile(
    f"({'|'.join((_BUILT_IN + _NEVER_IMPORTED).split())})[./]"
    r"|encodings/(?!__init__|aliases|utf|cp1252|cp437|latin_1|ascii|idna|.*unicode_escape)"
)
_PUZZLES = re.compile(r"pipworks/games/(\w+)/teaching/puzzles\.jsonl")
_SNAPSHOT = Path(__file__).with_name("snapshot.mjs")
_TARS = ("product", "preloaded")
_PARTS = ("glue", "wasm", "stdlib", *_TARS, "memory")


def product_files() -> dict[str, bytes]:
    """All the Python that runs in the browser, with its data."""
    files: dict[str, Path] = {}
    for pattern in _SHIPPED:
        files |= {p.relative_to(_PACKAGE.parent).as_posix(): p for p in _PACKAGE.glob(pattern)}
    files["pipworks/locale/__init__.py"] = files.pop("pipworks/site/worker/locale.py")
    for library in LIBRARIES:
        spec = find_spec(library)
        assert spec and spec.origin  # noqa: PT018
        folder = Path(spec.origin).parent
        files |= {f"{library}/{path.name}": path for path in folder.glob("*.py")}
    names = sorted(name for name in files if not _UNUSED_IN_PRODUCT.match(name))
    return {name: files[name].read_bytes() for name in names}


def tarred(files: Mapping[str, bytes]) -> bytes:
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w") as archive:
        for name, contents in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(contents)
            archive.addfile(member, io.BytesIO(contents))
    return data.getvalue()


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Not compressed, as gzip does better on the whole than zip on each file."""
    with ZipFile(data := io.BytesIO(), "w") as archive:
        for name, contents in files.items():
            archive.writestr(ZipInfo(name), contents)
    return data.getvalue()


def runtime_files(folder: Path, product: Mapping[str, bytes], node: str | None) -> dict[str, bytes]:
    """By their parts' names. A game's puzzles are a part of their own, as a move needs none."""
    found = filter(None, map(_PUZZLES.fullmatch, product))
    puzzles = {f"{each[1]}-puzzles": product[each[0]] for each in found}
    rest = {name: product[name] for name in product if not _PUZZLES.fullmatch(name)}
    return _files_for_a_start(folder, rest, node) | _compressed(puzzles)


def _files_for_a_start(
    folder: Path, product: Mapping[str, bytes], node: str | None
) -> dict[str, bytes]:
    """The last build's are kept, and serve an equal one."""
    with ZipFile(folder / pyodide.STDLIB) as whole:
        names = [name for name in whole.namelist() if not _UNUSED_IN_STDLIB.match(name)]
        stdlib = {name: whole.read(name) for name in names}
    parts = {
        "glue": (folder / pyodide.GLUE).read_bytes(),
        "wasm": (folder / pyodide.WASM).read_bytes(),
        "stdlib": _zipped(stdlib),
        "product": tarred(product),
    }
    if not node:
        return _compressed(parts)
    key = hashlib.sha256(b"".join([*parts.values(), _SNAPSHOT.read_bytes()])).hexdigest()[:16]
    cache = cache_folder() / "site"
    paths = {part: cache / f"{key}-{part}" for part in _PARTS}
    if all(path.exists() for path in paths.values()):
        return {part: path.read_bytes() for part, path in paths.items()}
    made = _compressed(parts | _compiled(node, folder, stdlib, product))
    make_folder(cache)
    for old in set(cache.glob("[0-9a-f]*")) - set(paths.values()):
        old.unlink(missing_ok=True)
    for part, contents in made.items():
        write_bytes(paths[part], [contents])
    return made


def _compressed(parts: Mapping[str, bytes]) -> dict[str, bytes]:
    """xz is smaller, but a browser opens only gzip, so xz is for what Python unpacks."""
    return {
        part: lzma.compress(contents) if part in _TARS else gzip.compress(contents, mtime=0)
        for part, contents in parts.items()
    }


def _compiled(
    node: str, folder: Path, stdlib: Mapping[str, bytes], product: Mapping[str, bytes]
) -> dict[str, bytes]:
    """What `snapshot.mjs` and `worker/warming.py` make of the sources."""
    with tempfile.TemporaryDirectory() as scratch:
        for part, files in (("stdlib", stdlib), ("product", product)):
            ZipFile(io.BytesIO(_zipped(files))).extractall(Path(scratch, part))
        command: list[str | Path] = [node, _SNAPSHOT, folder, scratch]
        ran = subprocess.run(command, capture_output=True, text=True)
        if ran.returncode:
            said = " ".join(ran.stderr.split())[-600:]
            raise PipworksError(f"Pyodide, which needs Node 18 or newer, failed in {node}: {said}")
        return {
            "stdlib": _zipped(files_in(Path(scratch, "stdlib"))),
            **{part: tarred(files_in(Path(scratch, part))) for part in _TARS},
            "memory": Path(scratch, "memory").read_bytes(),
        }


def files_in(root: Path) -> dict[str, bytes]:
    """Some hosts take a name with no ending for a page's, so those are left out, as are types."""
    paths = (path for path in sorted(root.rglob("*.*")) if path.is_file() and path.suffix != ".ts")
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
