"""Writing the site into a folder that may be in use, or hold files of its owner's."""

import json
import os
import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from pipworks.core.errors import FileError
from pipworks.core.files import failing_clearly, write_bytes, write_text

SERVICE_WORKER = "service-worker.js"
_LIST = ".pipworks-site.json"
"""The files that the last build wrote, with their hashes. One that has changed is the user's."""


def integrity(contents: bytes) -> str:
    return f"sha256-{b64encode(sha256(contents).digest()).decode()}"


def require_writable(folder: Path, names: Iterable[str], force: bool = False) -> None:
    """What can be told before the build's work is done, given some names that it will write."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if os.path.lexists(each))
    if not nearest.is_dir():
        raise FileError(f"{nearest} is not a folder, and is left alone: choose another name")
    if not os.access(nearest, os.W_OK):
        raise FileError(f"cannot write in {nearest}")
    _require_room(folder, {*names} - _written_in(folder, force).keys(), force)


def write_site(folder: Path, files: Mapping[str, bytes], force: bool = False) -> None:
    """In the order given, and only then are the last build's other files removed.

    An empty file only has to be there, so one of the user's will do.
    """
    earlier = _written_in(folder, force)
    hashes = {name: [integrity(contents)] for name, contents in files.items()}
    present = {name for name in files if not files[name] and os.path.lexists(folder / name)}
    present |= {name for name in files if hashes[name] == [_hash_of(folder / name)]}
    due = [name for name in files if name not in present]
    _require_room(folder, {*due} - earlier.keys(), force)
    # A file of the user's that happens to be as the build's stays the user's.
    hashes = {name: hashes[name] for name in hashes.keys() & {*due, *earlier}}
    with failing_clearly("write", folder):
        folder.mkdir(parents=True, exist_ok=True)
        either = {name: [old, *hashes.get(name, [])] for name, old in earlier.items()}
        _write_list(folder, hashes | either)
        for name in due:
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_symlink():  # What it points to is not the site's.
                path.unlink()
            write_bytes(path, [files[name]])
        for name in earlier.keys() - files.keys():
            (folder / name).unlink(missing_ok=True)
            for parent in Path(name).parents[:-1]:
                with suppress(OSError):  # It is not empty.
                    (folder / parent).rmdir()
        _write_list(folder, hashes)


def _write_list(folder: Path, hashes: Mapping[str, list[str]]) -> None:
    if (folder / _LIST).is_symlink():
        (folder / _LIST).unlink()
    write_text(folder / _LIST, [json.dumps(hashes, indent=0, sort_keys=True)])


def _hash_of(path: Path) -> str | None:
    with suppress(OSError):
        if path.is_file() and not path.is_symlink():
            return integrity(path.read_bytes())
    return None


def _written_in(folder: Path, force: bool) -> dict[str, str]:
    """The files that are still as a build wrote them, each with its hash."""
    try:
        listed = json.loads((folder / _LIST).read_bytes())
        hashes = _hashes_of_release_0_2(folder) if isinstance(listed, list) else listed
        inside = (name for name in listed if folder.resolve() in (folder / name).resolve().parents)
        found = {name: _hash_of(folder / name) for name in inside}
        return {name: now for name, now in found.items() if now and now in hashes.get(name, ())}
    except (OSError, ValueError, TypeError, AttributeError):
        _require_room(folder, [_LIST], force)
        return {}


def _hashes_of_release_0_2(folder: Path) -> dict[str, list[str]]:
    """Its list has names alone, but its service worker has the hashes."""
    with suppress(OSError):
        script = (folder / SERVICE_WORKER).read_bytes()
        if build := re.match(b"const BUILD = (.*);", script):
            hashes = {**json.loads(build[1]).get("files", {}), SERVICE_WORKER: integrity(script)}
            return {name: [hashes[name]] for name in hashes}
    return {}


def _require_room(folder: Path, names: Iterable[str], force: bool) -> None:
    """`force` gives leave to replace a file with a file, and no more."""
    for name in sorted(names):
        path, above = folder / name, [folder / each for each in Path(name).parents[:-1]]
        blocking = [each for each in above if each.is_symlink() or each.is_file()]
        if blocking or (path.is_dir() and not path.is_symlink()):
            taken, advice = (*blocking, path)[0], "move it away, or choose another folder"
        elif os.path.lexists(path) and not force:
            taken, advice = path, "choose another folder, or give --force to replace it"
        else:
            continue
        raise FileError(f"{taken} is in the site's way, and is left alone: {advice}")
