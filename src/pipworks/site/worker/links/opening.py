"""How a link stands to a game that this browser has, and the game once it has taken the link in."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, Self

from pipworks.core.errors import PipworksError
from pipworks.core.game import PASS, rival
from pipworks.core.language import tr
from pipworks.games import kit_of, load_written
from pipworks.play.names import checked_nickname
from pipworks.play.referee import Referee
from pipworks.play.seating import HUMAN, seats_of
from pipworks.play.table import MOST_MOVES_BY_LINK, OVER, PLAYING, Table
from pipworks.play.terms import Terms
from pipworks.site.worker.links import dice
from pipworks.site.worker.links.exchange import Exchange, names_at, possible_steps, step_rows
from pipworks.site.worker.links.text import TEAMS, DamagedError, Link
from pipworks.site.worker.saves import Save

Outcome = Literal["news", "known", "elsewhere", "own", "stale", "over", "dice", "rewritten"]
"""From the best fit to the worst. `docs/site.md` says what each means."""
MOST_LISTED = 1_000_000
"""Rolls and moves, for one link. A board full of bridges has over 10,000 moves a turn."""
_ENDINGS = ("resign", "accept_draw")
_IMPOSSIBLE = tr("this link holds a game that cannot have been played")


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    after: Save | None = None
    """The game with the link taken in. For "elsewhere", that is up to the player."""
    ply: int = 0
    """For "rewritten", how many moves the two have in common."""


class _Replay(Referee):
    """It takes steps as a link gives them, and notes what the player would want to know."""

    has_other_rolls = False
    choosers: frozenset[str] = frozenset()
    """The teams that have chosen a move."""

    @classmethod
    def at_start(cls, table_id: str, link: Link, dice_secret: str) -> Self:
        try:
            game = load_written(link.game)
            start = game.parse(link.start) if link.start else game.start()
            terms = Terms(start, dict.fromkeys(game.seats, HUMAN)).checked()
        except PipworksError:
            raise DamagedError(tr("this link holds a game that this site does not know")) from None
        if bool(link.seed) != bool(kit_of(game).dice):
            raise DamagedError(_IMPOSSIBLE)
        replay = cls._at(table_id, dice_secret, terms, (), None)
        replay.table = replace(replay.table, is_by_link=True)
        return replay

    def take(self, steps: tuple[int, ...]) -> None:
        listed = 0
        for number in steps:
            position, possible = self._position, possible_steps(self._position)
            if (listed := listed + len(possible)) > MOST_LISTED:
                raise DamagedError(tr("this link holds more play than a browser can go through"))
            if number >= len(possible) or self.table.ply >= MOST_MOVES_BY_LINK:
                raise DamagedError(_IMPOSSIBLE)
            if position.rolls():
                self.has_other_rolls |= possible[number] != self._next_roll()
                self._roll(possible[number])
            else:
                self.choosers |= {position.team} if possible[number] != PASS else set()
                self._move(possible[number])
        self._carry_on()

    def end_with(self, link: Link) -> None:
        """A link is made only once its sender can do no more."""
        game, seats = self.table.game, seats_of(self.table.game, link.sender)
        if self.table.status != PLAYING:
            return
        if link.act == "resign":
            for seat in seats:
                self.resign(seat)
        elif link.act != "move" and not kit_of(game).has_draws:
            raise DamagedError(_IMPOSSIBLE)
        elif link.act == "accept_draw":
            self.rule(None, "agreement")
        elif self._position.team == link.sender:
            raise DamagedError(_IMPOSSIBLE)
        elif link.act == "offer_draw":
            self.offer_draw(seats[0])


def named(table: Table, names: dict[str, str]) -> Table:
    """By team. A name that this site would refuse is left out."""
    checked: dict[str, str | None] = dict.fromkeys(table.game.seats)
    for seat in checked:
        with suppress(PipworksError):
            checked[seat] = checked_nickname(names[table.game.team_of(seat)])
    return replace(table, names=checked)


def begun(link: Link, team: str, now: float) -> Save:
    """A game that begins in this browser, from a link that has no steps and was never sent."""
    exchange = Exchange(team=team, opened=str(link), is_settled=True, secret=dice.new_secret())
    replay = _Replay.at_start(link.id, link, exchange.dice_secret)
    replay.take(())
    replay.table = named(replay.table, dict(link.names))
    return replace(Save.new(replay, exchange.dice_secret, now), exchange=exchange)


def joined(link: Link, table_id: str, team: str, now: float) -> Save:
    """A game that this browser has not seen."""
    replay = _Replay.at_start(table_id, link, f"{link.seed} {link.seed}")
    replay.take(link.steps)
    replay.end_with(link)
    replay.table = named(replay.table, dict(link.names))
    save = replace(Save.new(replay, "", now), version_of=None if table_id == link.id else link.id)
    return taken_in(save, link, Exchange(team=team, opened=""))


def taken_in(save: Save, link: Link, exchange: Exchange) -> Save:
    """For a game that has all that the link does."""
    is_kept = link.promises[exchange.team] == dice.promise_of(exchange.secret)
    exchange = replace(
        exchange,
        opened=str(link),
        opened_at=0 if link.sender == exchange.team else save.table.event,
        sent_at=save.table.event,
        reveal=exchange.secret if is_kept else "",
        secret=exchange.secret if link.sender == exchange.team else dice.new_secret(),
    )
    stored = replace(save.stored, dice_secret=exchange.dice_secret)
    return replace(save, stored=stored, exchange=exchange)


def judged(link: Link, save: Save, exchange: Exchange, now: float) -> Verdict:
    table, base = save.table, exchange.link
    if (link.game, link.start, bool(link.seed)) != (base.game, base.start, bool(base.seed)):
        return Verdict("rewritten")
    ours, is_own = exchange.steps(table, save.rows), link.sender == exchange.team
    for row, one, other in zip(step_rows(save.rows), ours, link.steps, strict=False):
        if one != other:
            return Verdict("rewritten", ply=row["ply"] - (row["type"] == "move"))
    if _has_news(link, table, exchange, len(ours)):
        return _going_on(link, save, exchange, link.steps[len(ours) :], now)
    if is_own:
        return Verdict("own" if exchange.has_played(table) else "stale")
    is_last = (link.sender, link.steps) == (base.sender, base.steps)
    if is_last and link.act == base.act and table.event == exchange.opened_at:
        return Verdict("known")
    is_unheard = len(link.steps) > len(ours) or link.act in _ENDINGS
    return Verdict("over" if is_unheard and table.status in OVER else "stale")


def _has_news(link: Link, table: Table, exchange: Exchange, steps: int) -> bool:
    """A resignation stands though it has crossed a move. An offer of a draw does not."""
    if table.status in OVER:
        return False
    if len(link.steps) != steps or link.act == "resign":
        return len(link.steps) > steps or link.act == "resign"
    if link.act != "offer_draw":
        return link.act == "accept_draw"
    is_declined = link.sender == exchange.link.sender and exchange.link.act == "offer_draw"
    return not (table.offering_draw or is_declined)


def _going_on(
    link: Link, save: Save, exchange: Exchange, steps: tuple[int, ...], now: float
) -> Verdict:
    table, sent = save.table, exchange.answer(save.table, save.rows)
    seeds = (sent.seed if sent and team == link.sender else link.seed for team in TEAMS)
    replay = _Replay(table, " ".join(seeds))
    replay.take(steps)
    replay.end_with(link)
    team, is_settled = exchange.team, exchange.has_played(table)
    names = {each: name or link.names[each] for each, name in names_at(table).items()}
    names[link.sender] = link.names[link.sender] or names[link.sender]
    replay.table = named(replay.table, names)
    after, exchange = save.after(replay, now), replace(exchange, is_settled=is_settled)
    if link.sender == team and not is_settled:  # It was the sender who looked at an earlier link.
        return Verdict("news", taken_in(after, link, Exchange(team=rival(team), opened="")))
    is_unoffered = link.act == "accept_draw" and not (sent and sent.act == "offer_draw")
    is_elsewhere = link.sender == team or team in replay.choosers or is_unoffered
    if not steps and link.act == "offer_draw":  # It is the same turn, so its dice stand.
        link = replace(sent or exchange.link, act=link.act)
    if steps and link.seed and sent and not is_elsewhere:
        if replay.has_other_rolls or not dice.follows(link, sent):
            return Verdict("dice")
        has_switched = bool(sent.promises[link.sender]) and not link.reveal
        exchange = replace(exchange, has_friend_switched=has_switched)
    elif steps:
        exchange = replace(exchange, has_friend_switched=False)
    return Verdict("elsewhere" if is_elsewhere else "news", taken_in(after, link, exchange))
