"""Reading a page as it stands, for English that is left and for labels that do not fit."""

import re
from pathlib import Path

_READ = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_PREVIEWS = ".brief .words, #moments small, .card .inside, #unread, #study-title"
"""The beginnings of texts that a tap shows whole."""
_NAMES = r"Pipworks|In-Hue-Ence|Movers & Builders|W{2,}|https?://\S+|\S+@\S+"
_NOTATION = r"'[^' ]*'|\b[DL][MB]\b|ROYGBIV|\w*\d\w*|\.pip\b|\bpass\b"
_OF_THE_BROWSER = r"\d+ min\b"
_EXCUSED = f"{_NAMES}|{_OF_THE_BROWSER}|{_NOTATION}"
_TYPED = re.compile(r"[W\W\d一-龥]+")


def faults_on(page, *, is_pseudo=True):
    read = page.evaluate(_READ, _PREVIEWS)
    faults = {f"{where}: {text}" for text, where in read["unfit"] if not _TYPED.fullmatch(text)}
    if read["width"] > page.viewport_size["width"]:
        faults.add("the page is too wide")
    for text in read["said"] if is_pseudo else ():
        if words := re.findall(r"[A-Za-z]{2,}|\{\w+\}", re.sub(_EXCUSED, " ", text)):
            faults.add(f"English: {' '.join(words)}")
    return sorted(faults)
