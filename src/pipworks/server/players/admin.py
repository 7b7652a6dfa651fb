"""What whoever runs a server may read of its players, whether or not it is running."""

from collections.abc import Iterator
from datetime import UTC, datetime

from sqlalchemy import Connection, func, select

from pipworks.app.errors import NotFoundError
from pipworks.core.text import counted, quoted
from pipworks.server.storage import chat, keys, moderation, players, schema
from pipworks.server.storage.players import Player
from pipworks.server.storage.store import find


def player_with(db: Connection, player_id: str) -> Player:
    if player := players.by_id(db, player_id):
        return player
    raise NotFoundError(f"no player has the id {quoted(player_id)}: see pipworks players list")


def described(player: Player | None) -> str:
    if not player:
        return "no known player"
    flags = ", muted" * player.is_muted + ", banned" * player.is_banned
    return f"{player.id} ({quoted(player.name) if player.name else 'no nickname'}{flags})"


def _who(db: Connection, player_id: str | None) -> str:
    return described(players.by_id(db, player_id or ""))


def _when(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M}"


def player_lines(db: Connection, part: str) -> Iterator[str]:
    """Oldest first, of those whose nicknames hold that text."""
    everyone, holdings = schema.players, schema.holdings
    games = select(func.count(holdings.c.game_id.distinct())).filter_by(player_id=everyone.c.id)
    query = select(everyone, games.scalar_subquery().label("games")).order_by(everyone.c.created_at)
    for row in db.execute(query.execution_options(yield_per=500)):
        if part.casefold() in (row.name or "").casefold():
            player = Player(row.id, row.name, row.is_muted, row.is_banned)
            played = counted(row.games, "game")
            yield f"{described(player)}  since {_when(row.created_at)}  {played}"


def report_lines(db: Connection) -> Iterator[str]:
    for each in moderation.all_reports(db):
        yield f"Report {each.id}  {_when(each.at)}  game {each.game}, seat {each.seat}"
        yield f"  name:   {each.name or '(none)'}"
        if each.line is not None:
            yield f"  line {each.line}: {each.text}"
        yield f"  author: {_who(db, each.author_id)}"
        yield f"  from:   {_who(db, each.reporter_id)}"


def chat_lines(db: Connection, game_id: str) -> Iterator[str]:
    """Who sits at a game, and then what they have said."""
    table, owners = find(db, game_id).table, keys.owners(db, game_id)
    for seat, occupant in table.occupants.items():
        yield f"{seat}: {occupant}" + (f"  {_who(db, owners[seat])}" if seat in owners else "")
    lines = chat.with_authors(db, game_id)
    yield "" if lines else "Nothing has been said."
    for each in lines:
        author = f"{each['player_id'] or '-':16}  {each['name'] or each['seat']}"
        yield f"{each['line']:4}  {author}: {each['text']}"


def dismiss(db: Connection, report_ids: list[str]) -> None:
    for report_id in dict.fromkeys(report_ids):
        if not (report_id.isalnum() and moderation.delete_report(db, report_id)):
            raise NotFoundError(f"there is no report {quoted(report_id)}: none is dismissed")
