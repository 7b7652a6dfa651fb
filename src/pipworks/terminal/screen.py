"""What the terminal game prints."""

from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from pipworks.coach.hints import Hint
from pipworks.core.game import Game, Position, Result
from pipworks.core.text import counted, printable
from pipworks.games import kit_of

COMMANDS = {
    "moves": "list the legal moves; 'moves e4' lists those that contain e4",
    "hint": "the computer's best three moves, with your chance of winning after each",
    "board": "draw the board again",
    "undo": "take back your last move (the dice come again the same)",
    "save": "say where the game is saved; 'save FILE' saves it there from now on",
    "rules": "the rules in brief",
    "resign": "give up the game",
    "quit": "leave; the game is saved",
    "help": "this list",
}


class Screen:
    """Colour goes only to a terminal, and never with NO_COLOR. Text is never read as markup."""

    def __init__(self, game: Game) -> None:
        self._game, self._kit = game, kit_of(game)
        self._narrate = self._kit.narration.narrate
        self._out = Console(markup=False, highlight=False, emoji=False)
        self._err = Console(markup=False, highlight=False, emoji=False, stderr=True)
        if self._out.no_color:
            self._out = Console(markup=False, highlight=False, emoji=False, color_system=None)

    def say(self, text: str = "", style: str = "") -> None:
        self._out.print(Text(printable(text), style), soft_wrap=True)

    def complain(self, text: str) -> None:
        self._err.print(Text(printable(text), "" if self._err.no_color else "red"), soft_wrap=True)

    def board(self, position: Position) -> None:
        self.say()
        for line in self._kit.display.diagram(position):
            self._out.print(Text.assemble(*line), soft_wrap=True)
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
        self.say(f"{written}: {self._narrate(position, self._kit.notation.parse_move(move))}")

    def moves(self, moves: list[str]) -> None:
        self.say(f"{counted(len(moves), 'legal move')}{':' if moves else '.'}")
        if moves:
            self._out.print(Columns(moves, padding=(0, 2)))

    def hints(self, position: Position, found: list[Hint]) -> None:
        for hint in found:
            self.say(f"{hint.chance:4.0%}  {hint.move}: {self._narrate(position, hint.move)}")

    def result(self, result: Result) -> None:
        outcome = f"{result.winner.title()} wins" if result.winner else "The game is drawn"
        self.say(f"{outcome} ({result.reason}).", "bold")

    def help(self) -> None:
        self._table([*self._kit.guide.notation, ("", ""), *COMMANDS.items()])

    def rules(self) -> None:
        self._table(self._kit.guide.rules_of(self._game))

    def _table(self, rows: list[tuple[str, str]]) -> None:
        table = Table.grid(padding=(0, 2))
        table.add_column(style="bold", no_wrap=True)
        for row in rows:
            table.add_row(*row)
        self._out.print(table)
