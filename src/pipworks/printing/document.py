"""Paper, with the few kinds of thing that are put on it. Lengths are in millimetres."""

import io
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from fpdf import FPDF, ViewerPreferences

from pipworks.core.language import ENGLISH, Language
from pipworks.printing.drawings import FONT

MARGIN = 14
_FONTS = Path(__file__).with_name("fonts")
_MISSING = "\ufffd"
_ANY_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # So that the same set is the same file.


class Document(FPDF):
    def __init__(self, paper: str, title: str, low_ink: bool, language: Language = ENGLISH) -> None:
        super().__init__(format=paper)
        self.low_ink, self.language, self._running_title = low_ink, language, title
        self.missing: dict[str, None] = {}
        """The characters met so far that the font lacks, in order."""
        for style, name in (("", "Regular"), ("B", "Bold")):
            self.add_font(FONT, style, _FONTS / f"NotoSans-{name}.ttf")
        self.set_font(FONT)
        self.set_title(title)
        self.set_lang(language.code)
        self.viewer_preferences = ViewerPreferences(print_scaling="None")  # Real dice must fit.
        self.alias_nb_pages("")  # Or "{nb}" in a name would print as the number of pages.
        self.set_creation_date(_ANY_DATE)
        self.set_margins(MARGIN, MARGIN)
        self.set_auto_page_break(True, MARGIN + 2)
        self.c_margin = 0

    def printable(self, text: str) -> str:
        """In the document's language, with a placeholder for what the font lacks."""
        text = self.language.say(text)
        known = self.current_font.cmap  # type: ignore[union-attr]
        self.missing |= {letter: None for letter in text if ord(letter) not in known}
        return "".join(letter if ord(letter) in known else _MISSING for letter in text)

    def footer(self) -> None:
        self.set_y(-MARGIN + 2)
        self.set_font(FONT, "", 7.5)
        self.set_text_color(90)
        self.cell(0, 4, f"{self._running_title} · {self.page_no()}", align="C")

    def words(
        self, text: str, size: float = 10, *, bold: bool = False, width: float = 0, after: float = 2
    ) -> None:
        self.set_font(FONT, "B" * bold, size)
        self.set_text_color(20)
        self.multi_cell(width, size * 0.49, self.printable(text), align="L", new_x="LMARGIN")
        self.ln(after)

    def height_of(self, text: str, size: float, width: float) -> float:
        self.set_font(FONT, "", size)
        lines = self.multi_cell(width, 1, self.printable(text), dry_run=True, output="LINES")
        return len(lines) * size * 0.49  # type: ignore[arg-type]

    def make_room(self, height: float) -> None:
        if self.will_page_break(height):
            self.add_page()

    def heading(self, text: str, size: float = 14, room: float = 30) -> None:
        self.make_room(room)
        self.ln(2)
        self.start_section(self.printable(text))
        self.words(text, size, bold=True, after=1.5)

    def drawing(self, markup: str, x: float, y: float, width: float) -> None:
        """Whatever lies outside the drawing's own box is cut off, as a browser would."""
        height = width * aspect_of(markup)
        with self.rect_clip(x, y, width, height):
            self.image(io.BytesIO(markup.encode()), x, y, width, height)

    def rows(self, rows: Sequence[Sequence[str]], widths: Sequence[float], size: float) -> None:
        """A table whose first row is its heading."""
        self.set_font(FONT, "", size)
        self.set_draw_color(170)
        self.set_line_width(0.15)
        look = {"borders_layout": "HORIZONTAL_LINES", "text_align": "LEFT", "v_align": "TOP"}
        spacing = {"line_height": size * 0.47, "padding": (1, 2, 1, 0)}
        with self.table(col_widths=widths, **spacing, **look) as table:
            for row in rows:
                table.row(list(map(self.printable, row)))


def size_of(markup: str) -> tuple[float, float]:
    width, height = re.findall(r'viewBox="0 0 ([\d.]+) ([\d.]+)"', markup)[0]
    return float(width), float(height)


def aspect_of(markup: str) -> float:
    width, height = size_of(markup)
    return height / width
