"""One game in the terminal: whose turn it is, what they typed, and keeping it saved."""

import os
import sys
import time
from collections.abc import Callable, Mapping, Sequence

from pipworks.bots import Bot, seconds_at_a_table
from pipworks.core.errors import FileError, ParseError, PipworksError
from pipworks.core.files import as_path
from pipworks.core.game import PASS
from pipworks.core.outputs import is_same_file
from pipworks.core.text import compact, nearest, sentence
from pipworks.games import kit_of, preset_of
from pipworks.games.rule_sets import about_preset
from pipworks.play import history
from pipworks.play.actions import Player
from pipworks.play.errors import ForfeitError
from pipworks.play.events import Moved
from pipworks.play.log import MemoryLog
from pipworks.play.referee import Referee
from pipworks.play.seating import HUMAN, PROGRAM, Seating, level_of
from pipworks.play.table import PLAYING
from pipworks.play.terms import Terms
from pipworks.records import Record
from pipworks.records.turns import turn_name
from pipworks.terminal import saves
from pipworks.terminal.coaching import Coach
from pipworks.terminal.compile_notice import prepare_engine
from pipworks.terminal.own_bots import SeatedBot
from pipworks.terminal.screen import COMMANDS, Screen
from pipworks.terminal.tutor import Tutor

_ALIASES = {"?": "help", "h": "help", "q": "quit", "exit": "quit", "m": "moves", "u": "undo"}
_SECONDS_BETWEEN_SAVES = 1.0  # While only the computer plays. It is saved before every prompt.


class _QuitError(Exception):
    pass


def _bot(level: str, seed: int | None) -> Bot:
    """Thinking by the clock would keep a seed from repeating its game."""
    return Bot(level, seed=seed, seconds=seconds_at_a_table(level) if seed is None else None)


class Session:
    def __init__(
        self,
        record: Record,
        seating: Seating,
        save: saves.Save,
        seed: int | None,
        own_bots: Mapping[str, SeatedBot],
        tutor: bool | None,
    ) -> None:
        self._record, self._seating, self._file = record, seating, save
        self.game, self._own_bots = record.game, own_bots
        self._kit, self._screen = kit_of(record.game), Screen(record.game)
        self._coach = Coach(record, self._screen, seating)
        self._tutor = Tutor(record, self._screen, self._coach, tutor)
        self._bots = {
            seat: _bot(level, None if seed is None else seed * len(seating) + index)
            for index, (seat, player) in enumerate(seating.items())
            if (level := level_of(player))
        }
        self.levels = [bot.level for bot in self._bots.values()]
        terms = Terms(record.positions[0], seating, assistance=True)
        self._referee = Referee.for_new_table("", record.tags[saves.DICE_TAG], terms, record.steps)
        self._recorded = 1 + len(record.steps)
        """How many of the referee's events the record has followed."""
        self._saved_at = time.monotonic()
        self._save_failed = False

    def run(self) -> bool:
        """Play until the game ends or the player leaves. False if it could not be saved."""
        try:
            self._introduce()
            self._play()
        except (_QuitError, KeyboardInterrupt):
            self._screen.say()
        finally:
            self._save()
        if self._save_failed:
            self._screen.complain("The game could not be saved, so here is its record to keep:")
            sys.stdout.write(str(self._record))
        elif self._record.result:
            self._screen.say(f"The record is in {self._file.path}")
            if self._kit.computer:
                self._screen.command("To review it:", ["pipworks", "review", str(self._file.path)])
        else:
            seats = [f"--seat={seat}={bot.text}" for seat, bot in self._own_bots.items()]
            command = ["pipworks", "play", str(self._file.path), *seats, *self._tutor.flags]
            self._screen.command("Saved. To go on:", command)
        return not self._save_failed

    def _introduce(self) -> None:
        self._screen.say(self._record.game.title, "bold")
        if preset := preset_of(self.game):
            self._screen.say(f"{about_preset(self.game)} {preset.pitch}")
        for seat, player in self._seating.items():
            level = level_of(player)
            who = f"the computer ({level})" if level else "a person"
            if player == PROGRAM:
                who = f"a bot ({self._own_bots[seat].text})" if seat in self._own_bots else "a bot"
            self._screen.say(f"{self._kit.narration.seat_names[seat]} ({seat}): {who}")
        if HUMAN in self._seating.values():
            example = self._kit.guide.notation[0][0]
            self._screen.say(f"Type a move such as {example}, or moves, help or rules.")
            self._tutor.introduce()

    def _play(self) -> None:
        referee, record = self._referee, self._record
        while not record.result:
            self._catch_up()
            if referee.table.status != PLAYING:
                break
            if bot := self._bots.get(record.position.seat):
                prepare_engine(record.game)
                referee.play(bot.choose(record.position))
            elif own := self._own_bots.get(record.position.seat):
                self._ask(own)
            else:
                self._take_turn()
            if time.monotonic() - self._saved_at > _SECONDS_BETWEEN_SAVES:
                self._save()
        self._screen.board(record.position)
        if record.result:
            self._screen.result(record.result)
        else:
            self._screen.say(f"The game stops unfinished: {referee.table.reason}.")

    def _ask(self, bot: SeatedBot) -> None:
        position = self._record.position
        try:
            self._referee.play(bot.player.choose(position))
        except ForfeitError as failure:
            words = f"{bot.text} forfeits, as it {failure}"
            self._screen.complain(f"{words}. The position was {position}")
            self._record.comment(f"{words}.")
            self._referee.forfeit()

    def _catch_up(self) -> None:
        """Record and tell what the referee has logged."""
        for event in self._referee.events[self._recorded :]:
            before = self._record.position
            history.follow(self._record, event)
            self._recorded += 1
            if isinstance(event, Moved):
                self._screen.turn(before, event.move)

    def _take_turn(self) -> None:
        """Prompt until something happens to the game."""
        position = self._record.position
        self._save()
        self._coach.forget()
        self._screen.board(position)
        while len(self._referee.events) == self._recorded:
            try:
                line = self._screen.ask(position)
            except EOFError:
                raise _QuitError from None
            try:
                self._obey(line.strip())
            except PipworksError as error:
                self._screen.complain(sentence(str(error)))

    def _obey(self, line: str) -> None:
        word, _, argument = line.partition(" ")
        name, argument = _ALIASES.get(word.lower(), word.lower()), argument.strip()
        commands: dict[str, Callable[[], None]] = {
            "moves": lambda: self._list_moves(argument),
            "board": lambda: self._screen.board(self._record.position),
            "hint": self._coach.hint,
            "why": lambda: self._coach.why(argument or self._tutor.held or ""),
            "line": lambda: self._coach.step(argument),
            "threats": self._coach.threats,
            "tutor": lambda: self._tutor.switch(argument),
            "anyway": self._play_anyway,
            "history": self._history,
            "undo": self._undo,
            "save": lambda: self._save_as(argument.strip("\"'")),
            "rules": self._screen.rules,
            "resign": self._resign,
            "help": self._screen.help,
        }
        if name == "quit":
            raise _QuitError
        if name in commands:
            commands[name]()
        elif name.isalpha() and len(name) > 2 and name != PASS:
            guess = nearest(name, COMMANDS)
            hint = f"did you mean '{guess}'? Type" if guess else "type"
            raise ParseError(f"that is neither a move nor a command: {hint} help to see both")
        elif line:
            self._play_typed(line)

    def _play_typed(self, move: str) -> None:
        try:
            if self._tutor.allows(move):
                self._referee.play(move)
        except KeyboardInterrupt:  # One who will not wait for the tutor has still made the move.
            if len(self._referee.events) == self._recorded:
                self._referee.play(move)
            self._catch_up()
            raise

    def _play_anyway(self) -> None:
        if not self._tutor.held:
            raise ParseError("the tutor is holding back no move")
        self._referee.play(self._tutor.held)

    def _history(self) -> None:
        if not self._record.ply:
            return self._screen.say("No move has been played yet.")
        self._screen.history(self._record)
        turn = turn_name(self._record, self._record.ply - 1)
        command = ["pipworks", "play", str(self._file.path), "--turn", turn]
        return self._screen.command("To go on from any turn in a copy, such as the last:", command)

    def _list_moves(self, part: str) -> None:
        moves = sorted(map(str, self._record.position.moves()))
        self._screen.moves([move for move in moves if compact(part) in move.lower()])

    def _player(self, seats: Sequence[str]) -> Player:
        return Player(self._referee, MemoryLog(self._referee.events), seats)

    def _undo(self) -> None:
        """Everyone here shares the keyboard, so this is the last choice that any person made."""
        everyone = self._player(self.game.seats)
        self._screen.say(f"Took back {everyone.undo(everyone.may.playing_seats()).move}.")

    def _resign(self) -> None:
        team = self._record.position.team
        self._player(self._referee.table.people_of(team)).set_resigning(True)

    def _save_as(self, name: str) -> None:
        if name and not is_same_file(name, self._file.path):
            if os.path.lexists(path := as_path(name)):
                raise FileError(f"{path} already exists, and is left alone: choose another name")
            (other := saves.Save(path)).begin(self._record, force=False)
            self._file = other
        self._write()
        self._screen.say(f"Saved in {self._file.path}")

    def _write(self) -> None:
        news, self._save_failed = self._file.write(self._record), False
        if news:
            self._screen.say(news)

    def _save(self) -> None:
        try:
            self._write()
        except FileError as error:
            if not self._save_failed:
                self._screen.complain(f"{sentence(str(error))} Try 'save FILE' with another place.")
            self._save_failed = True
        self._saved_at = time.monotonic()
