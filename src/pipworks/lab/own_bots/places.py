"""Where in a user's own code something went wrong."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

Frame = tuple[str, int]
"""A file and a line. Lists of them run from the innermost outwards."""

_OURS = (Path(__file__).parents[2], Path(os.__file__).parent)
_DUMPED_FRAME = re.compile(r'^  File "(.*)", line (\d+) in ', re.MULTILINE)
_ESCAPE = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U[0-9a-f]{8})")


def _is_installed(file: str) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(Path(file).parts)


def is_library(file: str) -> bool:
    path = Path(file)
    return not path.is_absolute() or _is_installed(file) or any(map(path.is_relative_to, _OURS))


def place_of(frames: Sequence[Frame], folder: Path) -> str:
    """Such as `helper.py, line 3, called from ada.py, line 9`, with paths from `folder`."""
    own = [frame for frame in frames if not is_library(frame[0])] or [
        frame
        for frame in frames
        if _is_installed(frame[0]) and _OURS[0] not in Path(frame[0]).parents
    ]
    if not own:
        return ""
    caller = next(frame for frame in own if frame[0] == own[-1][0])
    return ", called from ".join(
        f"{Path(file).relative_to(folder) if folder in Path(file).parents else file}, line {line}"
        for file, line in dict.fromkeys([own[0], caller])
    )


def dumped_frames(dump: str) -> list[Frame]:
    """From what `faulthandler` writes, in which the main thread comes last."""
    threads = [found for part in dump.split("\n\n") if (found := _DUMPED_FRAME.findall(part))]
    return [(_unescaped(file), int(line)) for file, line in (threads[-1] if threads else ())]


def _unescaped(file: str) -> str:
    if os.path.exists(file):  # noqa: PTH110 - this never raises.
        return file
    return _ESCAPE.sub(lambda found: chr(int(found[1][1:], 16)), file)
