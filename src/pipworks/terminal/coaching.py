"""The coach at the terminal's table: hints, reasons, threats, and lines shown on the board."""

from collections.abc import Sequence

from pipworks.coach.chances import table_rating
from pipworks.coach.findings import Finding, in_points
from pipworks.coach.hints import hints
from pipworks.coach.review import judge
from pipworks.coach.threats import threats
from pipworks.core.errors import ParseError
from pipworks.core.game import PASS, Position
from pipworks.core.text import quoted
from pipworks.games import kit_of
from pipworks.play.seating import HUMAN, Seating
from pipworks.records import Record
from pipworks.records.turns import names_a_turn, ply_of, steps_before, turn_number
from pipworks.terminal.compile_notice import prepare_engine
from pipworks.terminal.screen import Screen


class Coach:
    def __init__(self, record: Record, screen: Screen, seating: Seating) -> None:
        self._record, self._screen, self._seating = record, screen, seating
        self._kit = kit_of(record.game)
        self._lines: list[tuple[Position, Sequence[str]]] = []
        """Those last offered, each with its start."""
        self._line = self._shown = 0
        self._hinted = False

    @property
    def _rating(self) -> int:
        return table_rating(self._record.game, self._seating)

    def finding_on(self, position: Position, move: str, ply: int) -> Finding:
        parsed = self._kit.notation.parse_move(move)
        position.play(parsed)  # An illegal move is refused before any wait for the engine.
        prepare_engine(position.game)
        return Finding.of(judge(position, parsed, self._rating), ply)

    def forget(self) -> None:
        """The game has moved on."""
        self._lines, self._hinted = [], False

    def hint(self) -> None:
        position = self._record.position
        prepare_engine(position.game)
        self.forget()
        for hint in hints(position, rating=self._rating):
            why = "The same idea." if hint.repeats else hint.why
            self._screen.say(f"{hint.chance:4.0%}  {hint.move}: {why}", hang=6)
            self._offer(position, [str(hint.move), *hint.line], indent=6)
        self._hinted = True
        self._invite()

    def threats(self) -> None:
        position = self._record.position
        seat = self._kit.narration.seat_names[position.seat]
        for words in threats(position) or [f"The coach sees no threat against {seat}."]:
            self._screen.say(words, hang=2)

    def why(self, what: str) -> None:
        """Of a turn, or a move that could be played now, or else all since a person's last move."""
        record, is_hinted = self._record, self._hinted
        if not what:
            plies = [] if is_hinted else self._latest_plies()
        elif names_a_turn(record, what):
            plies = [ply_of(record, what)]
        else:
            finding = self.finding_on(record.position, what, record.ply)
            self.forget()
            self._explain(record.position, finding)
            return self._invite()
        self.forget()
        for ply in plies or [record.ply]:
            index = steps_before(record, ply)
            position = record.positions[index]
            prepare_engine(record.game)
            move = record.steps[index].text if ply < record.ply else str(hints(position)[0].move)
            self._explain(position, self.finding_on(position, move, ply))
        return self._invite()

    def warn(self, finding: Finding) -> None:
        """Of a move that has not been played yet. The better one is left to be found."""
        self.forget()
        self._screen.say(f"Tutor: {finding.move} is a {finding.judgement}. {finding.fault}", "bold")
        self._offer(self._record.position, [finding.move, *finding.line])

    def step(self, which: str) -> None:
        """Draw the next position of a line."""
        if not self._lines:
            raise ParseError("there is no line to show: hint and why give some")
        numbers = [str(number + 1) for number in range(len(self._lines))]
        if which and which not in numbers:
            raise ParseError(f"there is no line {quoted(which)}: the last is {numbers[-1]}")
        if which and numbers.index(which) != self._line:
            self._line, self._shown = numbers.index(which), 0
        position, steps = self._lines[self._line]
        moves = []
        for text in steps:
            if position.rolls():
                position = position.with_roll(text)
            else:
                moves.append((position, text))
                position = position.play(text)
        before, move = moves[self._shown % len(moves)]
        self._shown = self._shown % len(moves) + 1
        self._screen.board(before.play(move))
        self._screen.turn(before, move)
        onward = "Type line for the next, or" if self._shown < len(moves) else "Type"
        self._screen.say(
            f"That is move {self._shown} of {len(moves)} in line {self._line + 1}, and has not "
            f"been played. {onward} board for the game.",
            "dim",
        )

    def _latest_plies(self) -> list[int]:
        record, plies, ply = self._record, [], self._record.ply
        for step, before in reversed([*zip(record.steps, record.positions, strict=False)]):
            ply -= step.kind == "move"
            if step.kind == "move" and step.text != PASS:
                plies.append(ply)
                if self._seating[before.seat] == HUMAN or len(plies) == len(record.game.seats):
                    break
        return plies[::-1]

    def _explain(self, position: Position, finding: Finding) -> None:
        seat = self._kit.narration.seat_names[finding.seat]
        turn = f"{turn_number(finding.number - 1, len(position.game.seats))} {seat}"
        head = f"{turn} {finding.written}:"
        if finding.label:
            self._screen.say(f"{head} {finding.judgement}. {finding.advice}", hang=2)
            self._offer(position, [finding.move, *finding.line])
            self._offer(position, [str(finding.better), *finding.better_line])
            return
        found, after = hints(position), position.play(finding.move)
        hint = next((each for each in found if position.play(each.move) == after), None)
        if hint is found[0]:
            worth = "the best move."
        elif finding.loss:
            worth = f"a sound move, within {in_points(finding.loss)} of {found[0].move}."
        else:
            worth = f"about as good as {found[0].move}."
        move = self._kit.notation.parse_move(finding.move)
        reason = hint.why if hint else self._kit.narration.narrate(position, move)
        self._screen.say(f"{head} {worth} {reason}", hang=2)
        if hint:
            self._offer(position, [finding.move, *hint.line])

    def _offer(self, start: Position, steps: Sequence[str], indent: int = 2) -> None:
        self._lines.append((start, steps))
        self._line = self._shown = 0
        text = f"{'':{indent}}Line {len(self._lines)}: {' '.join(steps)}"
        self._screen.say(text, "dim", hang=indent + 2)

    def _invite(self) -> None:
        if self._lines:
            others = ", or line 2 for another" * (len(self._lines) > 1)
            self._screen.say(f"Type line to step through line 1 on the board{others}.", "dim")
