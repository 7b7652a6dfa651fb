"""A record's tags and moves as text."""

import re
from collections.abc import Iterator, Sequence

from pipworks.core.text import one_line
from pipworks.records.steps import JUDGEMENT, MOVE, Step, parts_of

_IN_TAGS, _IN_COMMENTS = re.compile(r'[\\"]'), re.compile(r"[\\{}]")


def tag(name: str, value: str) -> str:
    return f'[{name} "{_escaped(value, _IN_TAGS)}"]'


def braced(comment: str) -> str:
    return "{" + _escaped(comment, _IN_COMMENTS) + "}"


def _escaped(text: str, special: re.Pattern[str]) -> str:
    return special.sub(r"\\\g<0>", one_line(text))


def rounds(
    steps: Sequence[Step], seats: int, ply: int = 0, *, is_rolled: bool = False
) -> list[str]:
    """Each round with its number. `ply` moves, and perhaps the next roll, come before `steps`."""
    found: list[list[str]] = []
    for step in steps:
        opens_round = ply % seats == 0 and not is_rolled
        if opens_round or not found:
            found.append([f"{ply // seats + 1}{'.' if opens_round else '...'}"])
        found[-1] += _annotated(step)
        for line in step.variations:
            found[-1].append(f"({' '.join(rounds(line, seats, ply, is_rolled=is_rolled))})")
        is_rolled = step.kind != MOVE
        ply += not is_rolled
    return [" ".join(words) for words in found]


def _annotated(step: Step) -> Iterator[str]:
    parts = [text if is_mark else braced(text) for is_mark, text in parts_of(step)]
    is_judged = bool(parts and re.fullmatch(JUDGEMENT, parts[0]))
    yield step.text + "".join(parts[:is_judged])
    yield from parts[is_judged:]
