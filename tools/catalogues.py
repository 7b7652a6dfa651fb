"""Renew the catalogues from the source: `python -m tools.catalogues [NEW_CODE...]`."""

import ast
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from pipworks.core.language import BLANK
from pipworks.locale.catalogues import forms_of, key_of, locale_of

PACKAGE = Path(__file__).parents[1] / "src" / "pipworks"
FOLDER = PACKAGE / "locale"
_DEFINITIONS = {PACKAGE / "core/language.py", PACKAGE / "web/static/lib/language.js"}

# Babel's own reader of JavaScript loses its place in nested templates, which htm is full of.
_LITERAL = r"""(?:(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*)+"""
_CALL = re.compile(r"(?<![\w.])tr(?:(_as|As|_count|Count)|Parts)?\(\s*")
_ONE = re.compile(rf"({_LITERAL})[,)]")
_TWO = re.compile(rf"({_LITERAL}),\s*({_LITERAL})[,)]")


def source_messages() -> Catalog:
    found = Catalog()
    for path in sorted(PACKAGE.rglob("*")):
        is_ours = "vendor" not in path.parts and path not in _DEFINITIONS
        if is_ours and path.suffix in (".py", ".js", ".html"):
            for message, context in _calls_in(path):
                place = (path.relative_to(PACKAGE).as_posix(), 0)
                found.add(message, locations=[place], context=context)
    return found


def _calls_in(path: Path) -> Iterator[tuple[str | tuple[str, str], str | None]]:
    text = path.read_text(encoding="utf-8")
    for call in _CALL.finditer(text):
        if not (given := (_TWO if call[1] else _ONE).match(text, call.end())):
            line = text.count("\n", 0, call.start()) + 1
            raise SystemExit(f"{path}:{line}: a message must be written out, as a plain string")
        first, *others = (ast.literal_eval(f"({each})") for each in given.groups())
        if call[1] in ("_as", "As"):
            yield others[0], first
        else:
            yield (first, others[0]) if others else first, None


def read(file: Path) -> Catalog:
    with file.open("rb") as lines:
        return read_po(lines, locale_of(file.stem.replace("_", "-")))


def written(catalogue: Catalog) -> bytes:
    """With no dates or line numbers, so that it changes only when a message does."""
    for message in catalogue:
        message.flags &= {"fuzzy"}
    text = BytesIO()
    write_po(text, catalogue, width=0, omit_header=True, include_lineno=False, ignore_obsolete=True)
    header = [
        f"Language: {catalogue.locale}",
        "Content-Type: text/plain; charset=utf-8",
        f"Plural-Forms: {catalogue.plural_forms}",
    ]
    lines = [catalogue.header_comment, 'msgid ""', 'msgstr ""', *(f'"{h}\\n"' for h in header)]
    return "\n".join([*lines, "", ""]).lstrip().encode() + text.getvalue().rstrip() + b"\n"


def renewed(file: Path, source: Catalog) -> bytes:
    code = file.stem.replace("_", "-")
    catalogue = read(file) if file.exists() else Catalog(locale_of(code), header_comment="")
    catalogue.update(source, no_fuzzy_matching=True)
    return written(catalogue)


def faults(catalogue: Catalog) -> Iterator[str]:
    """Messages that are missing, in doubt, or that have other blanks than their English."""
    for message in (each for each in catalogue if each.id):
        english = message.id if isinstance(message.id, str) else " ".join(message.id)
        blanks, forms = set(BLANK.findall(english)), forms_of(message)
        optional = {"count"} if message.pluralizable else set()
        if message.fuzzy or not all(forms):
            yield f"not translated: {key_of(message)}"
        elif any(not blanks - optional <= set(BLANK.findall(each)) <= blanks for each in forms):
            yield f"other blanks than the English: {key_of(message)}"


if __name__ == "__main__":
    messages = source_messages()
    for file in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in sys.argv[1:])}):
        file.write_bytes(renewed(file, messages))
        print(f"{file.name}: {len(list(faults(read(file))))} of {len(messages)} messages need work")
