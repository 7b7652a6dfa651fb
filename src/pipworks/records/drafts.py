"""Deciding where one game of a file ends and the next begins.

Between a game's last notation and the next Game tag may stand comments, tags and prose. They are
cut in two at the first prose, or else at the widest gap.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import compress

from pipworks.core import limits
from pipworks.core.errors import PipworksError
from pipworks.core.language import tr
from pipworks.core.text import quoted
from pipworks.games import KITS, load_written
from pipworks.records import prose
from pipworks.records.record import GAME, POSITION, RESULT, TERMINATION
from pipworks.records.scanner import Token

_SAID = ("comment", "remark")
_ENDING = {RESULT.lower(), TERMINATION.lower()}
_DECISIVE = {*_ENDING, POSITION.lower()}


@dataclass
class Draft:
    """The tokens of one game, not yet checked."""

    tags: list[Token] = field(default_factory=list)
    body: list[Token] = field(default_factory=list)
    above: list[Token] = field(default_factory=list)
    """Prose, which the game before also has as its `below`."""
    below: list[Token] = field(default_factory=list)
    is_last: bool = False
    excess: Token | None = None
    """The first for which there was no room."""
    game: str | None = None
    """The kit to read it by, once it has a Game tag."""
    last_notation: Token | None = None

    @property
    def is_begun(self) -> bool:
        return bool(self.game or self.last_notation)

    @property
    def is_closed(self) -> bool:
        last = self.last_notation
        return bool(last and self.game and prose.ends_with_a_result(last.text, self.game))

    def add(self, tokens: Iterable[Token]) -> None:
        for token in tokens:
            size = len(self.tags) + len(self.body)
            if size >= limits.RECORD_PARTS:
                self.excess = self.excess or token
            if size < limits.RECORD_PARTS or _names_a_game(token):
                (self.tags if token.name else self.body).append(token)

    def open_with(self, tokens: list[Token]) -> None:
        """Above a game, even a brace that is never closed is prose."""
        self.above = [token for token in tokens if token.kind == "text"]
        self.add(token for token in tokens if token.name or token.kind not in ("text", "fault"))


def drafts(tokens: Iterable[Token]) -> Iterator[Draft]:
    draft, between = Draft(), list[Token]()
    for scanned in tokens:
        token = _checked(scanned, draft)
        opens = _names_a_game(token)
        if not (opens or _is_play(token, draft, between)):
            if len(between) <= limits.RECORD_PARTS:
                between.append(token)
                continue
            draft.excess = draft.excess or token
        has_tags = any(each.name for each in between)
        if draft.is_begun and (opens or (draft.last_notation and has_tags)):
            following = _close(draft, between, token)
            yield draft
            draft = following
        elif opens:
            draft.open_with(between)
        else:
            draft.add(between)
        draft.add([token])
        between = []
        if opens:
            draft.game = _kit_named(token.text)
        else:
            draft.last_notation = token
    if draft.is_begun:
        following = _close(draft, between, None)
        draft.is_last = not following.tags
        yield draft
    else:
        (following := Draft()).open_with(between)
    if following.tags:
        yield following


def _names_a_game(token: Token) -> bool:
    return token.name.lower() == GAME.lower()


def _kit_named(game: str) -> str:
    """If there is none, the game will be refused, and any kit serves to find its end."""
    with suppress(PipworksError):
        return load_written(game.partition("(")[0]).name
    return next(iter(KITS))


def _checked(token: Token, draft: Draft) -> Token:
    if token.kind == "remark" and draft.game and prose.hides_play(token.text, draft.game):
        reason = tr("';' would make a comment of the moves {text}", text=quoted(token.text.strip()))
        return token._replace(kind="fault", text=reason)
    return token


def _is_play(token: Token, draft: Draft, between: list[Token]) -> bool:
    if token.kind == "fault":
        return draft.is_begun and not token.name
    if token.kind == "text" and prose.could_be_an_initial(token.text):
        after_prose = any(each.kind == "text" for each in between[-1:])
        return draft.last_notation is not None and not after_prose and not draft.is_closed
    if token.kind != "text" or prose.is_notation(token.text, draft.game):
        return token.kind == "text"
    last = None if between else draft.last_notation
    return bool(last and draft.game and prose.runs_on(last.text, token.text, draft.game))


def _close(draft: Draft, between: list[Token], following: Token | None) -> Draft:
    """Share out what stands between two games, and return the start of the second."""
    first_prose = _start_of_prose(draft, between)
    # Text before that is too close to the moves to be prose, so it is read with them.
    kept = max((n + 1 for n in range(first_prose) if between[n].kind == "text"), default=0)
    draft.add(between[:kept])
    rest, second = between[kept:], Draft()
    if following is None:
        cut = _end_of_last_game(draft, rest)
    elif first_prose < len(between) and not any(token.name for token in between[:first_prose]):
        cut = first_prose - kept
    else:
        cut, doubt = _cut(draft, [*rest, following])
        for each in (draft, second):
            each.add(doubt)
    # A comment below a sign-off follows it, when both are kept.
    signed = _first_text(rest) if following is None and cut == len(rest) else len(rest)
    below = [
        each.kind == "text" or (n > signed and each.kind in _SAID) for n, each in enumerate(rest)
    ]
    draft.add(token for token, is_below in zip(rest[:cut], below, strict=False) if not is_below)
    second.open_with(rest[cut:])
    draft.below = list(compress(rest, below))
    return second


def _first_text(tokens: list[Token]) -> int:
    return next((index for index, token in enumerate(tokens) if token.kind == "text"), len(tokens))


def _start_of_prose(draft: Draft, between: list[Token]) -> int:
    is_apart = draft.is_closed
    for index, token in enumerate(between):
        is_apart |= bool(draft.last_notation and token.name)
        if token.kind == "text" and (is_apart or token.gap or prose.is_a_rule(token.text)):
            return index
    return len(between)


def _end_of_last_game(draft: Draft, rest: list[Token]) -> int:
    """Tags that stand apart below the last moves are a further game's, unless they end this one."""
    tags = [(index, token) for index, token in enumerate(rest) if token.name]
    if not draft.last_notation or all(token.name.lower() in _ENDING for _, token in tags):
        return len(rest)
    return next((index for index, token in tags if token.gap), len(rest))


def _cut(draft: Draft, tokens: list[Token]) -> tuple[int, list[Token]]:
    """How many tokens are the first game's, and a fault for both if that cannot be told."""
    last = len(tokens) - 1
    if not _names_a_game(tokens[last]):  # The second game will be refused for having no Game tag.
        last = next(index for index, token in enumerate(tokens) if token.name)
    last = next((index for index in range(last) if tokens[index].kind == "text"), last)
    widest = max(token.gap for token in tokens[: last + 1])
    cuts = [index for index in range(last + 1) if tokens[index].gap == widest]
    if draft.last_notation and draft.is_closed:  # Then a comment on a later line is a title.
        first = next((n for n in cuts if tokens[n].line > draft.last_notation.line), None)
        if first is not None and not any(token.name for token in tokens[first:last]):
            return first, []
    cuts = [index for index in cuts if tokens[index].name or index == last] or cuts[-1:]
    names, first_use = {tag.name.lower() for tag in draft.tags}, dict[str, int]()
    for index, token in enumerate(tokens):
        first_use.setdefault(token.name.lower(), index)
    for index in cuts[:-1]:
        name = tokens[index].name.lower()
        if name in names or first_use[name] < index:
            return index, []
    if not draft.last_notation:
        return cuts[-1], []
    disputed = [each for each in tokens[cuts[0] : cuts[-1]] if each.name.lower() in _DECISIVE]
    reason = tr("this tag could be either game's. Put it below its Game tag")
    return cuts[0], [Token("fault", reason, each.line, 0) for each in disputed[:1]]
