"""Several people, on two devices each, do anything at a table in any order.

They use the real operations on SQLite. What each act must do is written here afresh, in `SAYS`.
"""

import random
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from types import SimpleNamespace

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    rule,
)

from pipworks.app.tables.store import changing
from pipworks.core.errors import PipworksError
from pipworks.play import choices
from pipworks.play.seating import swapped
from pipworks.play.table import Table
from pipworks.server.settings import Settings
from pipworks.server.storage import keys, presence
from pipworks.server.tables import chat
from pipworks.server.tables.routes import OPERATIONS
from pipworks.server.tokens import new_key

NAMES = ("Ada", "Bo", "Cy", "Di")
GAMES = {"hue(size=6)": ("L", "D"), "movers": ("DM", "LB", "LM", "DB")}
CLOCKS = (None, *[{"minutes": 600, "increment": 30}] * 3, {"days": 3})
LOSING = ("resign", "agree_to_resign")
ENDING = (*LOSING, "accept_draw", "cancel", "withdraw_rematch")
_UNSENT = ("hint", "take_back", "watch_rematch")
REQUESTS = ("resign", "play-on", "draw", "no-draw", "cancel", "no-rematch", "seat-bot", "arrive")
WEIGHTS = {
    "hint": 0.1,
    "take_back": 0.1,
    "cancel": 0.1,
    "watch_rematch": 0.5,
    "fill": 1,
    "agree_to_resign": 1,
}
WEIGHTS |= {"withdraw_resignation": 1, "decline_resignation": 1, "come_back": 2, "accept_draw": 2}
WEIGHTS |= {"resign": 1, "offer_resignation": 8, "join_rematch": 6, "go_to_rematch": 8}


def people(table, seats, *, are=True):
    return all((table.players[seat] == "human") == are for seat in seats)


def team(table, seats):
    return {s for s in table.players if table.game.team_of(s) == table.game.team_of(seats[0])}


def has_lost(table, seats):
    return table.status == "finished" and table.winner not in (None, table.game.team_of(seats[0]))


SAYS = {
    "sit": people,
    "leave": lambda table, seats: all(table.players[seat] == "open" for seat in seats),
    "fill": partial(people, are=False),
    "cancel": lambda table, _: table.is_cancelled,
    "hint": lambda table, _: table.assistance,
    "take_back": lambda table, _: table.assistance,
    "resign": has_lost,
    "agree_to_resign": has_lost,
    "offer_resignation": lambda table, seats: set(seats) <= set(table.resigning),
    "withdraw_resignation": lambda table, seats: not team(table, seats) & set(table.resigning),
    "decline_resignation": lambda table, seats: not team(table, seats) & set(table.resigning),
    "offer_draw": lambda table, seats: table.offering_draw in seats,
    "accept_draw": lambda table, _: (table.status, table.winner) == ("finished", None),
    "withdraw_draw": lambda table, _: not table.offering_draw,
    "decline_draw": lambda table, _: not table.offering_draw,
    "hand_over": lambda table, seats: set(seats) <= set(table.away),
    "replace": lambda table, seats: set(seats) <= set(table.away),
    "come_back": people,
    "unseat_bot": lambda table, seats: not set(seats) & set(table.bots),
    "withdraw_rematch": lambda table, _: not table.rematch,
    "decline_rematch": lambda table, _: table.status != "playing",
}


@dataclass
class Device:
    """A browser with one tab."""

    name: str
    key: str
    game: str = ""
    tokens: dict = field(default_factory=dict)
    invitation: str | None = None
    is_open: bool = False
    shown: list = field(default_factory=list)
    earlier: list = field(default_factory=list)
    """The choices on its screen, and those that have gone from it."""

    @property
    def secrets(self):
        return [*self.tokens.values(), *filter(None, [self.invitation])]


class Evening(RuleBasedStateMachine):
    def __init__(self, store):
        super().__init__()
        self.store, self.devices, self.rng = store, [], random.Random()
        self.owners = {}
        """By game and seat, the name of the person who should have it."""
        self.given = set()
        """Each game and seat with the key of a device that was given it."""
        self.returned = set()
        """The seats of rematches that were claimed by someone who had the old one."""
        self.invitations, self.revoked = {}, set()

    # What a page does

    def call(self, operation, device=None, /, tokens=None, **arguments):
        services = SimpleNamespace(store=self.store, hear=lambda *_: None)
        supplies = {"store": self.store, "services": services, "settings": Settings(absence=0)}
        supplies |= {"key": device and device.key, "tokens": tokens or (device and device.secrets)}
        supplies["visitor"] = None
        found = OPERATIONS[f"tables/{operation}"]
        if device and operation != "create":
            arguments.setdefault("game_id", device.game)
        return found.bound(supplies, found.read(arguments))()

    def table(self, game):
        return self.store.get(game).table

    def choices(self, device):
        return self.call("choices", device, offered=device.secrets)

    def own(self, device):
        return {
            s for (g, s), name in self.owners.items() if (g, name) == (device.game, device.name)
        }

    def held(self, device):
        """Some of its tokens may be those of a seat that has been left."""
        return [seat for seat, token in device.tokens.items() if token not in self.revoked]

    def go(self, device, game, tokens=()):
        left, device.game, device.is_open = device.game, game, True
        if left != game:
            device.invitation, device.shown, device.earlier = self.invitations.get(game), [], []
        sitting = self.call("sit", device, offered=list(tokens))
        device.tokens, device.invitation = sitting.tokens, device.invitation or sitting.invitation
        assert set(device.tokens) <= self.own(device), "a device was given another's seat"
        self.given |= {(game, seat, device.key) for seat in device.tokens}
        self.revoked -= set(device.tokens.values())  # A player's token for a seat never varies.
        self.report(left, game)

    def report(self, *games):
        with self.store.database.writing() as db:
            for game in filter(None, set(games)):
                here = [each for each in self.devices if each.is_open and each.game == game]
                tokens = [token for each in here for token in each.tokens.values()]
                presence.set_present(db, game, keys.opened_by(db, game, tokens))

    def claim(self, device, game, seat, invitation, *, returns=False):
        """One who returns gives no name, as the seat is kept under theirs."""
        table = self.table(game)
        had = [s for s in table.players if (table.rematch_of, s, device.key) in self.given]
        returns |= swapped(table.game, seat) in had and set(had) <= team(table, had)
        name = None if returns else device.name
        asked = {"game_id": game, "seat": seat, "invitation": invitation, "name": name}
        answer = self.call("claim", device, **asked)
        self.owners[game, seat] = device.name
        self.returned |= {(game, seat)} if returns else set()
        assert answer.occupants[seat].name == device.name, "a name was lost"
        return list(answer.tokens.values())

    def rematch(self, device, choice):
        new = self.call("rematch", device, accepting=choice.act != "offer_rematch")
        tokens = list(new.tokens.values())
        for seat, invitation in new.invitations.items():
            if new.seats[seat] == "open" and new.status == "waiting":
                tokens += self.claim(device, new.id, seat, invitation, returns=True)
        self.go(device, new.id, tokens)
        theirs = {seat for seat in new.invitations if (new.id, seat) in self.returned}
        assert theirs <= set(device.tokens), "joining a rematch made a watcher"

    def press(self, device, choice):
        before, act = self.table(device.game), choice.act
        note(f"{device.name}, on device {self.devices.index(device)}: {act} {choice.seats}")
        if act == "watch_rematch":
            mine = [(before.rematch, swapped(before.game, seat)) for seat in self.held(device)]
            assert not set(mine) & self.returned, "joining a rematch made a watcher"
            return self.go(device, before.rematch)
        if act in ("offer_rematch", "join_rematch", "go_to_rematch"):
            return self.rematch(device, choice)
        if act == "sit":
            tokens = self.claim(device, device.game, choice.seats[0], device.invitation)
            self.go(device, device.game, [*device.tokens.values(), *tokens])
        elif act not in ("hint", "take_back"):
            self.call("act", device, offered=device.secrets, act=act, seats=choice.seats)
        after = self.table(device.game)
        assert SAYS[act](after, choice.seats), f"{act} did not do what it said"
        if act not in ENDING and before.status != after.status:
            assert after.status == "playing", f"{act} ended the game"
        if act not in ("sit", "fill", "cancel", "replace", "withdraw_rematch"):
            assert set(choice.seats) <= self.own(device), f"{act} was for another's seat"
        if act == "leave":
            for seat in choice.seats:
                del self.owners[device.game, seat]
                self.given = {each for each in self.given if each[:2] != (device.game, seat)}
                self.returned.discard((device.game, seat))
                here = (each for each in self.devices if each.game == device.game)
                self.revoked |= {each.tokens.get(seat) for each in here}
        return None

    @property
    def open_devices(self):
        return [each for each in self.devices if each.is_open]

    def anyone(self):
        return self.rng.choice(
            [each for each in self.open_devices if each.tokens] or self.devices[:1]
        )

    # What may happen

    @initialize(seed=st.integers())
    def set_a_table_up(self, seed):
        """Two people have their key on both devices. The others' second has only their links."""
        rng, own_keys = self.rng, [new_key() for _ in NAMES]
        rng.seed(seed)  # Hypothesis's own draws favour the first, and would seldom get far.
        self.devices = [*map(Device, NAMES * 2, [*own_keys, *own_keys[:2], new_key(), new_key()])]
        game, public = rng.choice(["hue(size=6)", "movers", "movers"]), rng.random() < 0.5
        terms = {"clock": rng.choice(CLOCKS), "clock_waits": rng.random() < 0.3, "public": public}
        seating = dict.fromkeys(GAMES[game], "open")
        made = self.call("create", self.devices[0], game=game, seats=seating, **terms)
        self.invitations[made.id] = None if public else made.invitation
        for device in self.devices[:4]:
            self.go(device, made.id)
        sitters = rng.choice(["0123", "2301", "2301", "2332", "0", "02", ""])
        for seat, number in zip(GAMES[game], sitters, strict=False):
            self.press(self.devices[int(number)], choices.SeatChoice("sit", [seat]))
        for _ in range(3):
            self.open_a_page()
        self.someone_can_bring_each_game_on()

    @rule(times=st.sampled_from([12, 6]))
    def carry_on(self, times):
        """One rule, since Hypothesis would leave some of several out of each evening."""
        doings = {self.press_a_button: 10, self.move: 3, self.close_a_page: 2, self.open_a_page: 3}
        doings |= {self.press_too_late: 2, self.send_a_request_unasked: 2, self.chat: 1}
        for doing in self.rng.choices([*doings], [*doings.values()], k=times):
            note(doing.__name__)
            doing()
            if doing != self.chat:
                self.someone_can_bring_each_game_on()

    def press_a_button(self):
        """Whatever is offered is accepted."""
        offered = [(each, choice) for each in self.open_devices for choice in each.shown]
        if acts := sorted({choice.act for _, choice in offered}):
            (act,) = self.rng.choices(acts, [WEIGHTS.get(each, 3) for each in acts])
            self.press(*self.rng.choice([each for each in offered if each[1].act == act]))

    def press_too_late(self):
        device = self.anyone()
        late = [each for each in device.earlier if each.act not in _UNSENT]
        before = self.table(device.game).event
        try:
            if late:
                self.press(device, self.rng.choice(late))
        except PipworksError:
            assert self.table(device.game).event == before

    def send_a_request_unasked(self):
        """As a program may."""
        device, request = self.anyone(), self.rng.choice(REQUESTS)
        if request in ("resign", "cancel") and self.rng.random() < 0.7:
            return
        before = self.table(device.game)
        try:
            self.call(request, device, **{"name": "Greedy"} if request == "seat-bot" else {})
        except PipworksError:
            assert self.table(device.game).event == before.event
        after = self.table(device.game)
        if after.event > before.event and not (request == "cancel" and before.status == "waiting"):
            assert self.own(device), "someone with no seat changed the game"
        if after.status != before.status:
            assert request in ("resign", "draw", "cancel"), f"{request} ended the game"

    def move(self):
        table = self.table(self.anyone().game)
        if table.status != "playing":
            return
        seat, move = table.position.seat, str(table.position.moves()[0])
        if table.level_to_move:
            with changing(self.store, table.id) as change:
                change.referee.play_for_computer(move, table.turn_event)
            if table.clock and table.clock.increment:
                assert change.table.clocks[seat] == table.clocks[seat], "the computer earned time"
            return
        for device in (each for each in self.open_devices if each.game == table.id):
            with suppress(PipworksError):
                self.call("move", device, ply=table.ply, move=move)
                assert seat in self.own(device), "a move was made with another's seat"

    def close_a_page(self):
        """It is often that of the person to play, and often all of theirs."""
        table = self.table(self.anyone().game)
        due = [
            e for e in self.open_devices if e.game == table.id and table.position.seat in e.tokens
        ]
        one = self.rng.choice([*due, *due, self.anyone()])
        theirs = [each for each in self.devices if each.name == one.name]
        for device in self.rng.choice([[one], theirs, theirs]):
            device.is_open = False
            self.report(device.game)

    def open_a_page(self):
        """Its own last, or the first game. A second device may be sent the seat's link."""
        number = self.rng.randrange(8)
        device, other = self.devices[number], self.devices[(number + 4) % 8]
        game = device.game or next(iter(self.invitations))
        by_link = other.tokens.values() if other.game == game and other.key != device.key else ()
        self.go(device, game, [*device.tokens.values(), *by_link])
        if other.key == device.key and self.own(device):
            assert device.tokens, "a player's own device made them a watcher"

    def chat(self):
        """It reaches the seated, and no socket of anyone who has left."""
        speaker = self.anyone()
        try:
            self.call("chat", speaker, text="hello")
        except PipworksError:
            return
        assert self.own(speaker), "someone with no seat spoke"
        for device in (each for each in self.devices if each.game == speaker.game):
            place = chat.Place(list(device.tokens), may_change=True)
            _, told = chat.news(self.store, device.game, list(device.tokens.values()), place, 0)
            if any(each.type == "chat" for each in told):
                assert self.own(device), "someone with no seat heard the chat"

    # What always holds

    def someone_can_bring_each_game_on(self):
        for device in self.open_devices:
            if (table := self.table(device.game)).is_cancelled and table.rematch_of:
                self.go(device, table.rematch_of)
            before, device.shown = device.shown, self.choices(device)
            device.earlier += [each for each in before if each not in device.shown]
        for game in {device.game for device in self.open_devices}:
            table = self.table(game)
            here = [each for each in self.devices if each.is_open and each.game == game]
            check = {"waiting": self.check_waiting, "playing": self.check_playing}
            check.get(table.status, self.check_over)(table, here)

    def check_waiting(self, table, here):
        seated = {s for s in table.players if (table.id, s) in self.owners}
        assert seated == {s for s in table.players if table.players[s] == "human"}
        in_lobby = table.id in [each.table.id for each in self.store.lobby()["waiting"]]
        maker = replace(self.devices[0], game=table.id, tokens={}, invitation=None)
        if (seated or in_lobby) and not any(each.act == "cancel" for each in self.choices(maker)):
            assert set(table.hosts) & seated, "nobody can fill or cancel the table"
        for device in here:
            if set(table.hosts) & set(self.held(device)):
                assert any(each.act == "fill" for each in device.shown)

    def check_playing(self, table, here):
        due = table.position.seat
        seated = [each for each in here if self.held(each)]
        is_absent = not table.level_to_move and not any(due in self.held(each) for each in seated)
        is_timed = table.clock and table.clock.days and not table.awaited
        for device in seated:
            acts = {each.act for each in device.shown}
            if is_absent and not is_timed and not set(table.awaited) & set(self.held(device)):
                assert acts & {"replace", "cancel"}, "an absent player holds up the game for good"
            playing = [seat for seat in self.held(device) if table.actual_players[seat] == "human"]
            if any(team(table, [seat]) & set(table.resigning) for seat in playing):
                assert acts & {"withdraw_resignation", "decline_resignation"}
            if playing and table.offering_draw:
                assert acts & {"withdraw_draw", "decline_draw"}

    def check_over(self, table, here):
        following = table.rematch and self.table(table.rematch)
        if following:
            is_empty = not any(game == following.id for game, _ in self.owners)
            assert (following.is_cancelled, is_empty) == (False, False), (
                "a withdrawn rematch looks open"
            )

    def teardown(self):
        for game in {game for game, _ in self.owners}:
            stored, log = self.store.history(game)
            folded = reduce(Table.after, log, Table(id=game, game_text=stored.table.game_text))
            assert replace(folded, clocks=None) == replace(stored.table, clocks=None)
