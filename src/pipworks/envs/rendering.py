"""A position as text, in the render modes that PettingZoo and Gymnasium share."""

import warnings

from pipworks.core.game import Position
from pipworks.core.text import unknown
from pipworks.games import kit_of

RENDER_MODES = ["human", "ansi"]


def checked_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise unknown("render mode", mode, RENDER_MODES)
    return mode


def render(position: Position, mode: str | None) -> str | None:
    if mode is None:
        warnings.warn("render() needs a render_mode, given when the env is made", stacklevel=3)
        return None
    lines = kit_of(position.game).display.diagram(position)
    text = "\n".join([*("".join(words for words, _ in line) for line in lines), str(position)])
    if mode == "ansi":
        return text
    print(text)
    return None
