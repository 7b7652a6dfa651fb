"""Takes the place of `pipworks.locale` in a browser, which has no Babel."""

import json
import lzma
from functools import cache
from pathlib import Path

from pipworks.core.language import ENGLISH, Language


def language_names() -> dict[str, str]:
    """A page is told those of its build instead."""
    return {}


@cache
def language_named(code: str) -> Language:
    """The worker's script brings the file, once this has raised FileNotFoundError for it."""
    if code == ENGLISH.code:
        return ENGLISH
    packed = Path(__file__).with_name(f"{code}.language").read_bytes()
    return Language(**json.loads(lzma.decompress(packed)))
