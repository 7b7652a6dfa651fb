"""What the board editor asks: one step of editing, a board's file, and a quick playtest."""

from collections.abc import Mapping
from typing import Any

from pipworks.app.arguments import Notation
from pipworks.app.errors import NotFoundError, kit_named
from pipworks.app.operations import Queue, operation
from pipworks.core.language import tr
from pipworks.core.text import sentence
from pipworks.games import kit_of, load_written


@operation("board/draft", Queue.PAGES)
def checked_draft(game: Notation, draft: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """The game with its board replaced by any draft, and all that the board editor shows of it."""
    rules = load_written(game)
    kit = kit_of(rules)
    editor = kit.require_board_editor()
    rules = rules if draft is None else editor.game_with(rules, draft)
    warnings = list(map(sentence, kit.warnings(rules)))
    return editor.draft_of(rules) | {"game": str(rules), "warnings": warnings}


@operation("board/option", Queue.PAGES)
def option_from_file(file: bytes, /, name: Notation, option: Notation) -> str:
    """The value that a file gives to one of a game's options."""
    for each in kit_named(name).options:
        if each.name == option and each.from_upload:
            return each.from_upload(file)
    raise NotFoundError(tr("that option takes no file"))


@operation("board/playtest", Queue.LONG, needs_engine=True)
def playtest(game: Notation) -> list[str]:
    from pipworks.lab.playtest.quick import quick_playtest  # Few pages need the lab.

    return quick_playtest(load_written(game).start())
