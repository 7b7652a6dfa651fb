"""An earlier commit's source, from git."""

import io
import subprocess
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

_COMMIT, _ROOT = "cc2330f", Path(__file__).parents[2]


def released_source() -> Path:
    """It stays in `build`, so that its kernels are compiled only once."""
    folder = _ROOT / "build" / _COMMIT
    if not folder.exists():
        command = ["git", "archive", "--format=zip", _COMMIT, "src"]
        archive = subprocess.check_output(command, cwd=_ROOT)
        folder.parent.mkdir(exist_ok=True)
        unpacked = Path(tempfile.mkdtemp(dir=folder.parent))
        with zipfile.ZipFile(io.BytesIO(archive)) as files:
            files.extractall(unpacked)
        with suppress(OSError):  # Another worker was quicker.
            unpacked.rename(folder)
    return folder / "src"
