"""A record's tags and moves as text."""

import re
from collections.abc import Sequence

from pipworks.core.text import DOUBLE_QUOTES, one_line
from pipworks.records.steps import JUDGEMENT, MOVE, Step

_IN_TAGS = re.compile(r'[\\"]')
# A Game tag that opens a line would show that the comment was never closed.
_IN_COMMENTS = re.compile(
    rf"[\\{{}}]|(?<=\n)[\[\uff3b](?=\s*+game\s*+[{DOUBLE_QUOTES}])", re.IGNORECASE
)


def tag(name: str, value: str) -> str:
    return f'[{name} "{_escaped(one_line(value), _IN_TAGS)}"]'


def braced(comment: str) -> str:
    return "{" + _escaped(comment, _IN_COMMENTS) + "}"


def _escaped(text: str, special: re.Pattern[str]) -> str:
    return special.sub(r"\\\g<0>", text)


def rounds(
    steps: Sequence[Step], seats: int, ply: int = 0, *, is_rolled: bool = False
) -> list[str]:
    """Each round with its number. `ply` moves, and perhaps the next roll, come before `steps`."""
    found: list[list[str]] = []
    for step in steps:
        opens_round = ply % seats == 0 and not is_rolled
        if opens_round or not found:
            found.append([braced(note.text) for note in step.notes[:1] if note.kind == "preface"])
            found[-1].append(f"{ply // seats + 1}{'.' if opens_round else '...'}")
        found[-1] += _annotated(step, seats, ply, is_rolled=is_rolled)
        is_rolled = step.kind != MOVE
        ply += not is_rolled
    return [" ".join(words) for words in found]


def _annotated(step: Step, seats: int, ply: int, *, is_rolled: bool) -> list[str]:
    words = [step.text]
    for index, note in enumerate(note for note in step.notes if note.kind != "preface"):
        if note.line:
            line = rounds(note.line, seats, ply, is_rolled=is_rolled and note.kind != "reroll")
            words.append(f"({' '.join(line)})")
        elif note.kind == "remark":
            words.append(braced(note.text))
        elif index == 0 and re.fullmatch(JUDGEMENT, note.text):
            words[0] += note.text
        else:
            words.append(note.text)
    return words
