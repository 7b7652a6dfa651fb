"""Deciding where one game of a file ends and the next begins."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from pipworks.core import limits
from pipworks.core.text import plain
from pipworks.games import KITS
from pipworks.records.record import GAME
from pipworks.records.tokens import Token, starts_with_a_move

# Room for every roll, move and comment of the longest game on a line of its own, and to spare.
_TOKENS_A_GAME = 10 * limits.MOVES
# A move number that is not followed by two words as in "2. The rematch".
_NUMBERED = re.compile(r"[0-9]+\s*[.)](?!\s*[^\W\d]{2,}\W+[^\W\d]{2,})")
_CLOSING = re.compile(r"(?:^|\s)(?:\*|light|dark|draw|1-0|0-1|1/2-1/2)\s*$")
_SIGNATURE = re.compile(r"[-_=*]{2,}|-")


@dataclass
class Draft:
    """The tokens of one game, not yet checked."""

    tags: list[Token] = field(default_factory=list)
    body: list[Token] = field(default_factory=list)
    remarks: int = 0
    """So many tokens at the body's start are known to be comments, and are not looked at again."""


def drafts(tokens: Iterable[Token]) -> Iterator[Draft]:
    draft, named = Draft(), False
    for token in tokens:
        names_game = token.name.lower() == GAME.lower()
        if token.name and draft.body:
            _drop_prose(draft, named, before_tags=True)
            # Remarks may stand above the tags, or among them.
            if not _only_remarks(draft) or (named and draft.body and (names_game or token.gap)):
                yield draft
                draft, named = Draft(), False
            draft.remarks = len(draft.body)
        if names_game and named:
            cut = _start_of_next_header([*draft.tags, token])
            yield Draft(draft.tags[:cut], draft.body)
            draft = Draft(draft.tags[cut:])
        named |= names_game
        _add(draft, token)
    _drop_prose(draft, named, before_tags=False)
    if draft.tags or not _only_remarks(draft):
        yield draft


def _only_remarks(draft: Draft) -> bool:
    return all(token.kind == "comment" for token in draft.body[draft.remarks :])


def _add(draft: Draft, token: Token) -> None:
    size = len(draft.tags) + len(draft.body)
    if size == _TOKENS_A_GAME:
        reason = f"the game is too long: one has at most {limits.MOVES:,} moves"
        draft.body.append(Token("fault", reason, token.line, 0))
    elif size < _TOKENS_A_GAME or token.name.lower() == GAME.lower():
        (draft.tags if token.name else draft.body).append(token)


def _start_of_next_header(tags: list[Token]) -> int:
    """With no moves between two games, cut at the widest gap, or else where a name repeats."""
    names = [tag.name.lower() for tag in tags]
    first = {name: index for index, name in reversed(list(enumerate(names)))}
    candidates = range(first[GAME.lower()] + 1, len(tags))
    return max(candidates, key=lambda index: (tags[index].gap, first[names[index]] < index, -index))


def _drop_prose(draft: Draft, named: bool, *, before_tags: bool) -> None:
    """Remove the next game's title, or a mail's signature, from the end of a draft.

    Anything that may be a mistyped move stays, to be refused.
    """
    body, seen = draft.body, draft.remarks
    if not named and not any(map(_holds_moves, body[seen:])) and len(body) < _TOKENS_A_GAME:
        body[seen:] = [token for token in body[seen:] if token.kind == "comment"]
        return
    start = len(body)
    while start > seen and body[start - 1].kind != "fault" and not _holds_moves(body[start - 1]):
        start -= 1
    for index in range(start, len(body)):
        token = body[index]
        if token.kind != "words":
            continue
        text = plain(token.text).strip().lower()
        after_the_end = index > 0 and _CLOSING.search(plain(body[index - 1].text).lower())
        is_title = before_tags and token.gap and start > seen and not _is_numbered(text)
        if after_the_end or _SIGNATURE.fullmatch(text) or (is_title and not _CLOSING.match(text)):
            del body[index:]
            return


def _holds_moves(token: Token) -> bool:
    return token.kind == "words" and starts_with_a_move(token.text)


def _is_numbered(text: str) -> bool:
    """Whether it opens with a move number, or is a roll of any game."""
    rolls = (kit.dice.pattern for kit in KITS.values() if kit.dice)
    return bool(_NUMBERED.match(text)) or any(roll.fullmatch(text) for roll in rolls)
