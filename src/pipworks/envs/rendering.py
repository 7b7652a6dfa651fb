"""A position as text or as a picture, in the render modes that PettingZoo and Gymnasium share."""

import io
import warnings
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pipworks.core import svg
from pipworks.core.extras import require_extra
from pipworks.core.game import Position
from pipworks.core.text import unknown
from pipworks.games import kit_of

RENDER_MODES = ["human", "ansi", "rgb_array"]
FRAMES_A_SECOND = 2
_FONTS = Path(__file__).parents[1] / "printing" / "fonts"
_WIDTH, _BLOCK = 512, 16  # Video encoders want both sides to be whole blocks.


def checked_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise unknown("render mode", mode, RENDER_MODES)
    return mode


def render(position: Position, mode: str | None) -> str | NDArray[np.uint8] | None:
    if mode is None:
        warnings.warn("render() needs a render_mode, given when the env is made", stacklevel=3)
        return None
    if mode == "rgb_array":
        return _picture(position)
    lines = kit_of(position.game).display.diagram(position)
    text = "\n".join([*("".join(words for words, _ in line) for line in lines), str(position)])
    if mode == "ansi":
        return text
    print(text)
    return None


def _picture(position: Position) -> NDArray[np.uint8]:
    """The page's own drawing, in the printed sets' font so that it is the same on every machine."""
    require_extra("research", "resvg_py", "PIL")
    from PIL import Image
    from resvg_py import svg_to_bytes

    display = kit_of(position.game).display
    artwork = display.artwork(position.game, False)
    drawn = svg_to_bytes(
        svg.picture(artwork, display.arrangement(position, False).sprites),
        background="white",
        width=_WIDTH,
        skip_system_fonts=True,
        font_dirs=[str(_FONTS)],
        sans_serif_family="Noto Sans",
    )
    board = Image.open(io.BytesIO(drawn))
    frame = Image.new("RGB", (_WIDTH, -(-board.height // _BLOCK) * _BLOCK), "white")
    frame.paste(board, (0, (frame.height - board.height) // 2))
    return np.array(frame)
