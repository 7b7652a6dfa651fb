"""Writing the site into a folder that may be in use, or hold files of its owner's."""

import json
import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from pipworks.core.errors import FileError
from pipworks.core.files import failing_clearly, write_bytes, write_text

_LIST = ".pipworks-site.json"
"""The files that the last build wrote. No other is ever replaced or removed."""


def require_writable(folder: Path) -> None:
    """What can be told before the build's work is done."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if os.path.lexists(each))
    if not nearest.is_dir():
        raise FileError(f"{nearest} is not a folder, and is left alone: choose another name")
    if not os.access(nearest, os.W_OK):
        raise FileError(f"cannot write in {nearest}")
    _require_room(folder, ["index.html"])


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """In the order given, and only then are the last build's other files removed."""
    _require_room(folder, [name for name in files if files[name]])
    earlier = _written_in(folder)
    with failing_clearly("write", folder):
        folder.mkdir(parents=True, exist_ok=True)
        write_text(folder / _LIST, [json.dumps(sorted({*earlier, *files}), indent=0)])
        for name, contents in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists() or (contents and path.read_bytes() != contents):
                write_bytes(path, [contents])
        for name in earlier - files.keys():
            (folder / name).unlink(missing_ok=True)
            for parent in Path(name).parents[:-1]:
                with suppress(OSError):  # It is not empty.
                    (folder / parent).rmdir()
        write_text(folder / _LIST, [json.dumps(sorted(files), indent=0)])


def _written_in(folder: Path) -> set[str]:
    try:
        names = json.loads((folder / _LIST).read_bytes())
        return {name for name in names if folder.resolve() in (folder / name).resolve().parents}
    except (OSError, ValueError, TypeError):
        return set()


def _require_room(folder: Path, names: Collection[str]) -> None:
    for name in sorted(set(names) - _written_in(folder)):
        files_above = [each for each in Path(name).parents if (folder / each).is_file()]
        for taken in [name] * os.path.lexists(folder / name) + files_above:
            advice = "move it away, or choose another folder"
            raise FileError(f"{folder / taken} is in the site's way, and is left alone: {advice}")
