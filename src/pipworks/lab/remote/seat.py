"""Taking seats at a server's table, and playing them until the game is over."""

import json
import secrets
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection

from pipworks.bots import Bot
from pipworks.core.errors import ParseError, PipworksError
from pipworks.core.game import Result
from pipworks.core.text import listed, printable, sentence
from pipworks.games import kit_of, load_written
from pipworks.lab.own_bots import incidents
from pipworks.lab.own_bots.player import OwnPlayer
from pipworks.lab.remote.link import Json, Link, RefusedError, UnreachableError
from pipworks.lab.running.players import Entrant
from pipworks.play.errors import ForfeitError
from pipworks.play.seating import HUMAN, OPEN, seat_named, seats_of
from pipworks.play.table import OVER, PLAYING

_CONFLICT = 409
_SHORTEST_WAIT, _LONGEST_WAIT, _QUIET_SECONDS = 0.1, 2.0, 30


def _say(text: str) -> None:
    print(printable(text), flush=True)


def _warn(text: str) -> None:
    print(f"pipworks: warning: {printable(text)}", file=sys.stderr)


class RemoteSeat:
    def __init__(self, link: Link, entrant: Entrant, bot: Any, name: str) -> None:
        self._link, self._entrant, self._bot, self._name = link, entrant, bot, name
        self._state = link.ask("GET")
        self.game = load_written(self._state["game"])
        self._titles = kit_of(self.game).narration.seat_names
        self._tokens: dict[str, str] = {}
        self._chosen: tuple[tuple[int, str], str] | None = None
        """A turn and its move, so that one sent again after an outage is the same."""
        self._failure: str | None = None
        self._has_overrun = False

    def sit(self, wanted: Sequence[str]) -> None:
        """With no seats named: those of the link's tokens, or else one team's open seats."""
        link, seats = self._link, [seat_named(self.game, seat) for seat in wanted]
        if self._state["status"] in OVER:
            raise PipworksError("that game is over")
        with link.events(self._state["event"]):
            pass  # No seat is taken unless its game can be followed.
        if type(self._bot) is Bot:  # Before any clock runs.
            kit_of(self.game).require_computer().engine().prepare(self.game)
        if not (tokens := link.tokens):
            tokens = self._claim(seats)
            _say(f"If this is stopped, go on with the link {link.for_seats(tokens)}")
        self._state = link.ask("POST", "/bot", tokens, name=self._name, seats=seats or None)
        self._tokens = self._state["tokens"]
        _say(f"{self._name} plays {listed(map(self._titles.get, self._tokens))}.")
        if self._state["status"] != PLAYING:
            _say("Waiting for the other seats to be taken.")

    def _claim(self, named: list[str]) -> list[str]:
        """Another bot may be claiming the same seats just now."""
        tokens: list[str] = []
        while not tokens:
            for seat in named or self._open_team():
                body: Json = {
                    "invitation": self._link.invitation,
                    "randomness": secrets.token_hex(16),
                }
                try:
                    tokens += self._link.ask("POST", f"/seats/{seat}", **body)["tokens"].values()
                except RefusedError as refusal:
                    if refusal.status != _CONFLICT or (named and not tokens):
                        raise
                    _warn(str(refusal))
                    self._state = self._link.ask("GET")
                    break
        return tokens

    def _open_team(self) -> list[str]:
        teams = (seats_of(self.game, self.game.team_of(seat)) for seat in self.game.seats)
        free = ([seat for seat in team if self._state["seats"][seat] == OPEN] for team in teams)
        if seats := max(free, key=len):
            return seats
        raise ParseError(
            "no seat is open there, so give a seat's own link, with what follows its #"
        )

    def play(self) -> None:
        """However long the server is away, this waits for it."""
        wait = _SHORTEST_WAIT
        while not self._is_done:
            try:
                self._state = self._link.ask("GET")
                with self._link.events(self._state["event"]) as socket:
                    socket.send(json.dumps({"tokens": list(self._tokens.values())}))
                    if wait > _SHORTEST_WAIT:
                        print("pipworks: the server is back", file=sys.stderr)
                    wait = _SHORTEST_WAIT
                    self._follow(socket)
            except (UnreachableError, WebSocketException, OSError) as error:
                if wait == _SHORTEST_WAIT:
                    _warn(f"lost the server, and will keep trying ({error})")
                time.sleep(wait := min(2 * wait, _LONGEST_WAIT))
        _say(self._ending())
        if self._failure:
            raise PipworksError(self._failure)

    @property
    def _seats(self) -> list[str]:
        return [seat for seat in self._tokens if seat in self._state["bots"]]

    @property
    def _is_done(self) -> bool:
        has_resigned = self._failure and self._state["seat"] in self._state["resigning"]
        return bool(self._state["status"] in OVER or not self._seats or has_resigned)

    def _follow(self, socket: ClientConnection) -> None:
        """An event only says that it is time to look, so none can be missed."""
        if away := [seat for seat in self._seats if seat in self._state["away"]]:
            self._send("/bot", away, name=self._name)
        while not self._is_done:
            if self._act():
                continue
            with suppress(TimeoutError):
                while (
                    json.loads(socket.recv(_QUIET_SECONDS)).get("number", 0) <= self._state["event"]
                ):
                    pass
            self._state = self._link.ask("GET")

    def _act(self) -> bool:
        """Do whatever the table is waiting for from these seats, and say if there was anything."""
        state = self._state
        seats = [seat for seat in self._seats if state["seats"][seat] == HUMAN]
        if state["status"] != PLAYING:
            return False
        if awaited := [seat for seat in seats if seat in state["awaited"]]:
            self._send("/arrival", awaited)
        elif giving_up := self._asked_to_resign(seats):
            self._send("/resignation", giving_up)
        elif state["seat"] in seats:
            self._move(seats)
        else:
            return False
        return True

    def _asked_to_resign(self, seats: list[str]) -> list[str]:
        """It never keeps a partner from resigning."""
        team_of, resigning = self.game.team_of, self._state["resigning"]
        teams = {team_of(seat) for seat in resigning if seat not in self._state["bots"]}
        return [seat for seat in seats if team_of(seat) in teams and seat not in resigning][:1]

    def _move(self, seats: list[str]) -> None:
        state = self._state
        turn, position = (state["ply"], state["position"]), self.game.parse(state["position"])
        if not self._failure and not (self._chosen and self._chosen[0] == turn):
            try:
                self._chosen = turn, str(self._bot.choose(position))
                self._note_overrun()
            except ForfeitError as failure:
                self._failure = (
                    f"{self._entrant.name} resigned, as it {failure}, in the position {position}"
                )
        if self._chosen and not self._failure:
            self._send("/moves", seats, ply=turn[0], move=self._chosen[1], event=state["event"])
        else:
            self._send("/resignation", [s for s in seats if self.game.team_of(s) == position.team])

    def _note_overrun(self) -> None:
        if isinstance(self._bot, OwnPlayer) and not self._has_overrun:
            for late in incidents.overruns(self._name, self._bot.times[-1:], self._entrant.seconds):
                _warn(incidents.news(late))
                self._has_overrun = True

    def _send(self, route: str, seats: list[str], **body: Any) -> None:
        """A refusal is no fault if the table has moved on meanwhile."""
        try:
            self._state = self._link.ask("POST", route, [self._tokens[s] for s in seats], **body)
        except RefusedError:
            seen, self._state = self._state["event"], self._link.ask("GET")
            if self._state["event"] == seen:
                raise

    def _ending(self) -> str:
        state: Json = self._state
        if result := state["result"]:
            outcome = (
                f"{result['winner'].title()} wins" if result["winner"] else "The game is drawn"
            )
            ended = Result(result["winner"], result["reason"])
            cause = kit_of(self.game).narration.cause(self.game, ended)
            return f"{outcome} ({ended.reason}).{f' {sentence(cause)}' if cause else ''}"
        if state["stopped"]:
            return f"The game stops unfinished: {state['stopped']}."
        return (
            "The game ends once its partner agrees to resign."
            if self._seats
            else "The seat has been taken back."
        )
