"""The languages: a gettext catalogue each, here or in the folder that PIPWORKS_LANGUAGES names."""

import os
from functools import cache, lru_cache
from pathlib import Path

from pipworks.core.language import ENGLISH, Language
from pipworks.core.text import unknown


@cache
def catalogue_files() -> dict[str, Path]:
    """By their languages' codes, such as `es` or `pt-BR`."""
    folders = [Path(__file__).parent, *map(Path, filter(None, [os.getenv("PIPWORKS_LANGUAGES")]))]
    found = (file for folder in folders for file in sorted(folder.glob("*.po")))
    return {file.stem.replace("_", "-"): file for file in found}


@cache
def language_names() -> dict[str, str]:
    """Each in its own language."""
    from pipworks.locale.catalogues import own_name

    return {ENGLISH.code: "English"} | {code: own_name(code) for code in catalogue_files()}


@cache
def language_named(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    if code not in catalogue_files():
        raise unknown("language", code, [ENGLISH.code, *catalogue_files()])
    from pipworks.locale.catalogues import language_in

    return language_in(code, catalogue_files()[code])


@lru_cache(maxsize=256)
def best_language(accepted: str) -> str:
    """The code that best fits an Accept-Language header. Browsers list the most wanted first."""
    known = {code.lower(): code for code in (ENGLISH.code, *catalogue_files())}
    related = {code.partition("-")[0]: known[code] for code in reversed(known)}
    for each in accepted.lower().replace(" ", "").split(","):
        wanted, _, weight = each.partition(";q=")
        main = wanted.partition("-")[0]
        found = known.get(wanted) or known.get(main) or related.get(main)
        if found and (not weight or weight.strip("0.")):
            return found
    return ENGLISH.code
