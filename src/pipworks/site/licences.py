"""The licences of all that the site bundles."""

from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

from pipworks.app.rendering import WEB
from pipworks.core.language import tr
from pipworks.site.runtime import LIBRARIES

_TEXTS = Path(__file__).with_name("licence_texts")
_IN_PYODIDE = {
    "Python": tr("the language and its standard library"),
    "Emscripten": tr("its link to the browser"),
    "musl": tr("its C library"),
    **dict.fromkeys(
        ("bzip2", "Expat", "HACL", "libffi", "mimalloc", "mpdecimal", "XZ", "zlib", "Zstandard"),
        tr("built into Python"),
    ),
}


@dataclass(frozen=True)
class Part:
    name: str
    use: str
    file: str
    text: bytes


def parts(with_fonts: bool) -> list[Part]:
    found = [
        ("Pipworks", tr("the games and these pages"), _TEXTS / "pipworks.txt"),
        ("Pyodide", tr("Python for the browser, unmodified"), _TEXTS / "pyodide.txt"),
        *((name, use, _TEXTS / f"{name.lower()}.txt") for name, use in _IN_PYODIDE.items()),
        *((name, tr("a Python library"), _installed_with(name)) for name in LIBRARIES.values()),
        ("Preact", tr("drawing the pages"), WEB / "static/vendor/preact/LICENSE"),
        ("htm", tr("the pages' markup"), WEB / "static/vendor/htm/LICENSE"),
        ("noble-hashes", tr("checking the dice"), WEB / "static/vendor/noble-hashes/LICENSE"),
    ]
    if with_fonts:
        found.append(
            ("Noto-Sans", tr("the type in the PDFs"), WEB.parent / "printing/fonts/LICENSE.txt")
        )
    return [
        Part(name, use, f"licences/{name.lower()}.txt", path.read_bytes())
        for name, use, path in found
    ]


def _installed_with(name: str) -> Path:
    files = distribution(name).files or []
    return Path(str(next(file for file in files if file.name.startswith("LICENSE")).locate()))
