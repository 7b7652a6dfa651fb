"""What the terminal game prints."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from pipworks.core.game import Game, Position, Result
from pipworks.core.text import counted, sentence
from pipworks.games import kit_of
from pipworks.records import Record
from pipworks.records.turns import turn_number
from pipworks.terminal.wrapping import columns, command, wrapped

COMMANDS = {
    "moves": "list the legal moves; 'moves e4' lists those that contain e4",
    "hint": "the best three moves, each with its reason and your chance of winning after it",
    "why": "judge your last move and the replies; 'why 12' judges turn 12, and 'why MOVE' a move "
    "that you might play",
    "line": "step through the last line given, on the board; 'line 2' takes the second",
    "threats": "what is threatened against you",
    "tutor": "switch the tutor on or off; it warns you before a blunder stands",
    "anyway": "play the move that the tutor has warned of",
    "history": "the moves so far, with their numbers",
    "board": "draw the board again",
    "undo": "take back your last move (the dice come again the same)",
    "save": "say where the game is saved; 'save FILE' saves it there from now on",
    "rules": "the rules in brief",
    "resign": "give up the game",
    "quit": "leave; the game is saved",
    "help": "this list",
}
_PIPED_COLUMNS = 80
_NARROWEST_COLUMN = 24


class Screen:
    """Colour goes only to a terminal, and never with NO_COLOR. Text is never read as markup."""

    def __init__(self, game: Game) -> None:
        self._game, self._kit = game, kit_of(game)
        self._narrate = self._kit.narration.narrate
        self._out = Console(markup=False, highlight=False, emoji=False)
        self._err = Console(markup=False, highlight=False, emoji=False, stderr=True)
        if self._out.no_color:
            self._out = Console(markup=False, highlight=False, emoji=False, color_system=None)

    def say(self, text: str = "", style: str = "", hang: int = 0) -> None:
        self._print(Text(wrapped(text, hang), style))

    def command(self, introduction: str, words: Sequence[str]) -> None:
        self._print(Text(command(introduction, words)))

    def complain(self, text: str) -> None:
        self._err.print(Text(wrapped(text), "" if self._err.no_color else "red"), soft_wrap=True)

    def board(self, position: Position) -> None:
        """What follows the diagram's last empty line is words, and may be wrapped."""
        lines = [Text.assemble(*line) for line in self._kit.display.diagram(position)]
        words = max((index for index, line in enumerate(lines) if not line), default=len(lines))
        self.say()
        for line in lines[:words]:
            self._print(line)
        for line in lines[words:]:
            for part in line.wrap(self._out, columns()):
                self._print(part)
        if (widest := max(map(len, lines[:words]), default=0)) > columns():
            self.say(f"The board needs {widest} columns: widen the window to see it whole.", "dim")
        self.say()

    def ask(self, position: Position) -> str:
        roll = self._kit.pending_roll(position)
        seat = self._kit.narration.seat_names[position.seat]
        answer = input(f"{seat} rolled {roll}> " if roll else f"{seat}> ")
        if not self._out.is_terminal:
            self.say(answer)  # Nothing else echoes it, or ends the prompt's line.
        return answer

    def turn(self, position: Position, move: str) -> None:
        written = " ".join(filter(None, [self._kit.pending_roll(position), move]))
        words = self._narrate(position, self._kit.notation.parse_move(move))
        self.say(f"{written}: {words}", hang=2)

    def moves(self, moves: list[str]) -> None:
        self.say(f"{counted(len(moves), 'legal move')}{':' if moves else '.'}")
        room = max(map(len, moves), default=0) + 2
        across = max(1, (min(columns(), _PIPED_COLUMNS) + 2) // room)
        for first in range(0, len(moves), across):
            self.say("".join(move.ljust(room) for move in moves[first : first + across]).rstrip())

    def history(self, record: Record) -> None:
        turns = [
            " ".join(filter(None, [before.seat, self._kit.pending_roll(before), step.text]))
            for before, step in zip(record.positions, record.steps, strict=False)
            if step.kind == "move"
        ]
        seats = len(self._game.seats)
        for ply in range(0, len(turns), seats):
            self.say(f"{turn_number(ply, seats):5}{', '.join(turns[ply : ply + seats])}", hang=5)

    def result(self, result: Result) -> None:
        outcome = f"{result.winner.title()} wins" if result.winner else "The game is drawn"
        self.say(f"{outcome} ({result.reason}).", "bold")
        if cause := self._kit.narration.cause(self._game, result):
            self.say(sentence(cause))

    def help(self) -> None:
        self._table([*self._kit.guide.notation, ("", ""), *COMMANDS.items()])

    def rules(self) -> None:
        self._table(self._kit.guide.rules_of(self._game))

    def _table(self, rows: list[tuple[str, str]]) -> None:
        room, width = max(len(name) for name, _ in rows) + 2, min(columns(), _PIPED_COLUMNS)
        for name, words in rows:
            is_beside = width - room >= _NARROWEST_COLUMN or not name
            lines = f"{name:{room}}{words}".rstrip() if is_beside else f"{name}: {words}"
            text = Text(wrapped(lines, room if is_beside else 2, width))
            text.stylize("bold", 0, len(name))
            self._print(text)

    def _print(self, text: Text) -> None:
        self._out.print(text, soft_wrap=True)
