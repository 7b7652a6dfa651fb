"""What a browser keeps beside a game that is played by link, and the link that it has to send."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pipworks.app.tables.stored import Sending
from pipworks.core.game import Position, rival
from pipworks.play.seating import seats_of
from pipworks.play.table import OVER, Table
from pipworks.site.worker.links import dice
from pipworks.site.worker.links.text import TEAMS, Act, Link

Rows = Sequence[Mapping[str, Any]]
"""A game's events, as they are stored."""


def possible_steps(position: Position) -> list[str]:
    """In the order by which a link numbers them: that of their texts, whatever the rules' own."""
    return sorted([roll for roll, _ in position.rolls()] or map(str, position.moves()))


def _number_of(step: str, position: Position) -> int:
    if step in (possible := possible_steps(position)):
        return possible.index(step)
    reached = position.play(step)  # It took another path to the end of a listed move.
    return next(n for n, move in enumerate(possible) if position.play(move) == reached)


def step_rows(rows: Rows) -> Rows:
    return [row for row in rows if row["type"] in ("roll", "move")]


def names_at(table: Table) -> dict[str, str]:
    return {team: table.names.get(seats_of(table.game, team)[0]) or "" for team in TEAMS}


@dataclass(frozen=True, kw_only=True)
class Exchange:
    team: str
    """The one that this browser plays."""
    opened: str
    """The last link that it took in. For a game that began here, one with no steps."""
    opened_at: int = 0
    """The last event that came from the friend."""
    sent_at: int = 0
    """The last event that has been copied or shared."""
    is_settled: bool = False
    """Whether the player has shown that this is their team, and has not only looked."""
    reveal: str = ""
    """The secret that this team has promised for its next link, if this browser has it."""
    secret: str = ""
    """The one that its next link promises."""
    has_friend_switched: bool = False
    """Whether the friend's last link lacked the secret that they had promised."""

    def as_json(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "link"}

    @cached_property
    def link(self) -> Link:
        return Link.read(self.opened)

    @property
    def friends_seed(self) -> str:
        link = self.link
        is_made = link.sender == self.team or not link.seed
        return link.seed if is_made else dice.next_seed(link.seed, self.reveal)

    @property
    def dice_secret(self) -> str:
        """As the referee takes it."""
        return " ".join(self.link.seed if t == self.team else self.friends_seed for t in TEAMS)

    def has_played(self, table: Table) -> bool:
        return self.is_settled or table.event > self.opened_at

    def sending(self, table: Table) -> Sending | None:
        """Nothing, unless there is a link to send."""
        is_done = table.status in OVER or table.position.team != self.team
        if not is_done or table.event == self.opened_at:
            return None
        return "sent" if table.event == self.sent_at else "unsent"

    def steps(self, table: Table, rows: Rows) -> tuple[int, ...]:
        """Only those since the last link are worked out."""
        numbers = list(self.link.steps)
        for row in step_rows(rows)[len(numbers) :]:
            before = table.game.parse(rows[row["number"] - 2]["position"])
            numbers.append(_number_of(row["details"][row["type"]], before))
        return tuple(numbers)

    def answer(self, table: Table, rows: Rows) -> Link | None:
        if not self.sending(table):
            return None
        link = replace(self.link, names=names_at(table), act=self._act(table))
        link = replace(link, sender=self.team, steps=self.steps(table, rows)).fitted()
        if self.link.sender == self.team or not link.seed:
            return link
        promises = {**link.promises, self.team: dice.promise_of(self.secret)}
        return replace(link, seed=self.friends_seed, reveal=self.reveal, promises=promises)

    def _act(self, table: Table) -> Act:
        if table.reason == "agreement":
            return "accept_draw"
        if table.reason == "resignation" and table.winner == rival(self.team):
            return "resign"
        return "offer_draw" if table.offering_draw in seats_of(table.game, self.team) else "move"
