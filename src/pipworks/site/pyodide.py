"""Finding Pyodide, which is Python for the browser."""

import json
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from pipworks.core.errors import FileError, PipworksError
from pipworks.core.files import failing_clearly, make_folder, write_bytes
from pipworks.core.folders import cache_folder

VERSION, _ABI = "314.0.8", "2026_0"
LOADER, GLUE, WASM = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
STDLIB, LOCK = "python_stdlib.zip", "pyodide-lock.json"
_FILES = (LOADER, GLUE, WASM, STDLIB, LOCK)
_HOW_TO_GET = f"npm install pyodide@{VERSION} puts it in node_modules/pyodide"


def checked(folder: Path) -> Path:
    """One that the user has named."""
    if missing := [name for name in _FILES if not (folder / name).is_file()]:
        raise FileError(f"{folder} is no Pyodide folder, as it has no {missing[0]}: {_HOW_TO_GET}")
    try:
        abi = info_of(folder)["abi_version"]
    except (ValueError, LookupError, TypeError):
        abi = None
    if abi != _ABI:
        series = VERSION.partition(".")[0]
        raise FileError(f"the site needs Pyodide {series}, which {folder} is not: {_HOW_TO_GET}")
    return folder.resolve()


def info_of(folder: Path) -> dict[str, str]:
    with failing_clearly("read", folder / LOCK):
        return dict(json.loads((folder / LOCK).read_bytes())["info"])


def from_npm() -> Path:
    """It is fetched once, and kept in the cache."""
    folder = cache_folder() / f"pyodide-{VERSION}"
    if all((folder / name).is_file() for name in _FILES):
        return folder
    if not (npm := shutil.which("npm")):
        raise PipworksError(
            "this needs Pyodide, and npm to fetch it: install Node.js (on Debian, apt install npm)"
            f", or name a folder that holds Pyodide {VERSION} with --pyodide FOLDER"
        )
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", f"pyodide@{VERSION}", "--loglevel=error"]
        packed = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
        if packed.returncode:
            said = " ".join(packed.stderr.split())[:300]
            advice = "or name a folder that holds it with --pyodide FOLDER"
            raise PipworksError(f"npm pack pyodide@{VERSION} failed ({said}): try again, {advice}")
        make_folder(folder)
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            for name in _FILES:
                write_bytes(folder / name, archive.extractfile(f"package/{name}") or [])
    return folder
