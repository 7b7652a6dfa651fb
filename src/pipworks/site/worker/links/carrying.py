"""A game by link in an export, and back again. The secret of rolls to come stays behind."""

from dataclasses import replace

from pipworks.core.errors import PipworksError
from pipworks.play.referee import Referee
from pipworks.play.seating import HUMAN, seats_of
from pipworks.play.table import PLAYING
from pipworks.site.worker.links.exchange import Exchange, step_rows
from pipworks.site.worker.links.opening import taken_in
from pipworks.site.worker.links.text import Link
from pipworks.site.worker.particulars import Side
from pipworks.site.worker.saves import Save


def side_of(save: Save) -> Side | None:
    if not (exchange := save.exchange):
        return None
    if answer := exchange.answer(save.table, save.rows):
        return Side(exchange.team, str(answer), "", exchange.sending(save.table) == "sent")
    own = seats_of(save.table.game, exchange.team)
    since = step_rows(save.rows)[len(exchange.link.steps) :]
    is_used = any(row["details"]["seat"] not in own for row in since)  # The friend had to pass.
    return Side(exchange.team, exchange.opened, exchange.reveal if is_used else "", True)


def by_link_again(save: Save, side: Side, now: float) -> Save:
    """An imported game. One that does not fit its link is left as a game for one screen."""
    table = replace(save.table, is_by_link=True, assistance=False)
    try:
        link = Link.read(side.link)
    except PipworksError:
        return save
    blank = Exchange(team=side.team, opened=str(replace(link, steps=())), is_settled=True)
    steps = blank.steps(table, save.rows)
    is_same = (link.id, link.game) == (save.game_id, table.game_text)
    is_between_people = set(table.players.values()) == {HUMAN} and not table.clock
    if not (is_same and is_between_people and steps[: len(link.steps)] == link.steps):
        return save
    referee = Referee(table, "")
    if link.act == "offer_draw" and steps == link.steps and table.status == PLAYING:
        referee.offer_draw(seats_of(table.game, link.sender)[0])
    save = replace(save.after(referee, now), stored=save.stored.showing(referee.table))
    save = taken_in(save, link, blank)
    assert save.exchange
    exchange = replace(save.exchange, reveal=side.reveal, sent_at=save.table.event * side.is_sent)
    stored = replace(save.stored, dice_secret=exchange.dice_secret)
    return replace(save, stored=stored, exchange=exchange)
