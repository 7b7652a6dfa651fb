"""A table's log as a record."""

from collections.abc import Sequence
from datetime import date

from pipworks.core import dice
from pipworks.games import kit_of
from pipworks.play import events
from pipworks.play.events import Event
from pipworks.play.seating import HUMAN, level_of, seating_tags
from pipworks.play.table import Table
from pipworks.records import Record, Step

ID_TAG = "Id"
"""In an export, the game's id where it was kept."""


def follow(record: Record, event: Event) -> list[Step]:
    """Bring a record up to date with one more event, and return any steps that it takes back."""
    undone: list[Step] = []
    match event:
        case events.Rolled(roll=roll):
            record.roll(roll)
        case events.Moved(move=move):
            record.play(move)
        case events.TakenBack():
            while record.ply > event.ply:
                undone.insert(0, record.steps[-1])
                record.undo()
        case events.Ended(winner=winner, reason=reason) if not record.result:
            record.stop(winner, reason)
        case events.Stopped(reason=reason):
            record.tags["Termination"] = reason
    return undone


def record_of(table: Table, log: Sequence[Event], day: date, dice_secret: str) -> Record:
    """With take-backs and changes of player noted in comments."""
    record, names = (
        Record(table.game.parse(log[0].position)),
        kit_of(table.game).narration.seat_names,
    )
    record.tags = {"Date": day.isoformat()} | _tags(table, dice_secret)
    is_begun = False
    for event in log:
        undone = follow(record, event)
        if isinstance(event, events.TakenBack):
            record.comment(f"{names[event.seat]} took back {' '.join(map(_quoted, undone))}.")
        elif isinstance(event, events.Seated) and is_begun:
            ((seat, player),) = event.players.items()
            record.comment(_hand_over(names[seat], player))
        elif isinstance(event, events.BotSeated):
            record.comment(_bot_seated(names[event.seat], event.name))
        is_begun |= isinstance(event, events.Rolled | events.Moved)
    return record


def _tags(table: Table, dice_secret: str) -> dict[str, str]:
    bots = {seat: name for seat, name in table.bots.items() if seat not in table.away}
    tags = seating_tags(table.game, table.actual_players, {**table.names, **bots})
    if table.clock:
        tags["Clock"] = str(table.clock)
    if table.commitment:
        tags[dice.COMMITMENT_TAG] = table.commitment
    if table.randomness:
        tags[dice.RANDOMNESS_TAG] = dice.pooled(table.randomness)
    if secret := table.revealed(dice_secret):
        tags[dice.SECRET_TAG] = secret
    return tags


def _quoted(step: Step) -> str:
    return f"{step.text} ({step.comment})" if step.comment else step.text


def _hand_over(name: str, player: str) -> str:
    if player == HUMAN:
        return f"{name} is back."
    return f"The computer ({level_of(player)}) takes over {name}."


def _bot_seated(seat_name: str, bot: str | None) -> str:
    return f"The bot {bot} takes over {seat_name}." if bot else f"{seat_name}'s bot steps aside."
