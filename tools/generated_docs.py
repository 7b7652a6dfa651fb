"""Write the parts of the docs that come from the code: tables of options, and the rulebooks."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pipworks.core.contracts.book import Figure
from pipworks.core.options import spelled
from pipworks.games import KITS, load
from pipworks.printing.edition import edition_for
from pipworks.printing.figures import drawn
from pipworks.printing.strategy import strategy_for
from pipworks.printing.texts import APPENDIX, OPENINGS, RULING_COLUMNS, STRATEGY, ruling_cells

DOCS = Path(__file__).parent.parent / "docs"
_OPTIONS = re.compile(r"^\| Option \|.*\n(?:\|.*\n)*", re.MULTILINE)
_NOTICE = "<!-- Edit the game's teaching/ folder, then run ./dev format. -->"


def generated(name: str) -> dict[Path, str]:
    """A game's files as they should read."""
    files = {DOCS / f"{name}.md": _with_options(name)}
    files[DOCS / "rulebooks" / f"{name}.md"] = "\n\n".join(_rulebook(name)) + "\n"
    guide = strategy_for(load(name))
    for figure in [*edition_for(load(name)).figures, *(guide.figures if guide else ())]:
        for file, picture in zip(_files_of(name, figure), drawn(figure), strict=True):
            files[DOCS / "rulebooks" / file] = picture + "\n"
    return files


def _table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (heading, *rows)]
    return "\n".join([lines[0], "|---" * len(heading) + "|", *lines[1:]])


def _with_options(name: str) -> str:
    rows = [(f"`{o.name}`", o.choices, spelled(o.default), o.meaning) for o in KITS[name].options]
    before, after = _OPTIONS.split((DOCS / f"{name}.md").read_text(encoding="utf-8"))
    return before + _table(("Option", "Values", "Default", "Meaning"), rows) + "\n" + after


def _files_of(name: str, figure: Figure) -> list[str]:
    return [f"{name}/{figure.key}{end}.svg" for end in ("", "-after")[: 1 + figure.plays_them]]


def _figure(name: str, figure: Figure) -> Iterator[str]:
    pictures = zip(_files_of(name, figure), ("The position", "Afterwards"), strict=False)
    yield " ".join(f'<img src="{file}" alt="{alt}" width="360">' for file, alt in pictures)
    yield f"*{figure.caption}*"


def _strategy(name: str) -> Iterator[str]:
    if guide := strategy_for(load(name)):
        yield f"## {STRATEGY}"
        yield from (textwrap.fill(each, 120) for each in (*guide.introduction, guide.method))
        for advice in (*guide.advice, *guide.openings):
            if advice in guide.openings[:1]:
                yield f"## {OPENINGS}"
            yield from (f"### {advice.title}", textwrap.fill(advice.words, 120))
            yield from _figure(name, advice.figure)
            yield textwrap.fill(advice.evidence, 120)


def _rulebook(name: str) -> Iterator[str]:
    book = edition_for(load(name))
    yield from (_NOTICE, f"# {KITS[name].rules.title}", textwrap.fill(book.preface, 120))
    for section in book.sections:
        yield f"## {section.title}"
        yield from (textwrap.fill(paragraph, 120) for paragraph in section.paragraphs)
        for figure in section.figures:
            yield from _figure(name, figure)
    yield from _strategy(name)
    yield f"## {APPENDIX}"
    yield _table(RULING_COLUMNS, map(ruling_cells, book.rulings))


if __name__ == "__main__":
    for game in KITS:
        for path, text in generated(game).items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
