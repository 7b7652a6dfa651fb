"""Each game's engine as one file for the site, kept in the cache folder."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from zipfile import ZipFile

from pipworks.core.errors import PipworksError
from pipworks.core.extras import require_extra
from pipworks.core.files import make_folder
from pipworks.core.folders import cache_folder
from pipworks.games import KITS

_HERE = Path(__file__).parent


def build_engines(on_compiling: Callable[[], None] = lambda: None) -> dict[str, Path]:
    """By game, the file for `runtime.install`. Those that are missing compile side by side."""
    require_extra("site", "ziglang")
    folder = cache_folder() / f"wasm-{_digest()}"
    files = {name: folder / f"{name}.zip" for name, kit in KITS.items() if kit.computer}
    if missing := {name: file for name, file in files.items() if not _is_whole(file)}:
        make_folder(folder)
        on_compiling()
        with ThreadPoolExecutor() as pool:
            list(pool.map(_compile, missing, missing.values()))
    return files


def _digest() -> str:
    """Of all that goes into an engine's file."""
    from pipworks.core.compiled.cache import kernel_sources  # This loads Numba.

    weights = _HERE.parents[1].glob("games/*/engine/*.npz")
    sources = [*kernel_sources(), *sorted(weights), *sorted(_HERE.glob("*.py"))]
    tools = " ".join(map(version, ("numba", "llvmlite", "ziglang"))).encode()
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources)) + tools).hexdigest()[:16]


def _is_whole(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            return archive.testzip() is None
    except Exception:  # A damaged archive may raise anything.
        return False


def _compile(name: str, file: Path) -> None:
    command = [sys.executable, "-P", "-m", f"{__package__}.engine_file", name, str(file)]
    # The user's settings for Numba, such as NUMBA_DISABLE_JIT, are not meant for the site.
    plain = {key: value for key, value in os.environ.items() if not key.startswith("NUMBA_")}
    done = subprocess.run(command, env=plain, capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2] or f"status {done.returncode}"
        raise PipworksError(f"the engine of {name} could not be compiled for the site: {cause}")
