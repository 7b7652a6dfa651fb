"""The last commit whose pages sent moves over HTTP and asked for their views, from git."""

import io
import subprocess
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

COMMIT, _ROOT = "efa7844", Path(__file__).parents[3]


def earlier_source() -> Path:
    """It stays in `build`."""
    folder = _ROOT / "build" / COMMIT
    if not folder.exists():
        command = ["git", "archive", "--format=zip", COMMIT, "src"]
        archive = subprocess.check_output(command, cwd=_ROOT)
        folder.parent.mkdir(exist_ok=True)
        unpacked = Path(tempfile.mkdtemp(dir=folder.parent))
        with zipfile.ZipFile(io.BytesIO(archive)) as files:
            files.extractall(unpacked)
        with suppress(OSError):  # Another worker was quicker.
            unpacked.rename(folder)
    return folder / "src"
