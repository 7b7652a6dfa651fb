"""Checking a record's rolls against the secret that it reveals."""

from pipworks.core import dice
from pipworks.core.errors import PipworksError
from pipworks.core.text import compact, counted
from pipworks.games import kit_of
from pipworks.records.record import Record


class DiceError(PipworksError):
    """The rolls are not the ones promised, or cannot be checked."""


def verify(record: Record) -> str:
    """Recompute every roll, and say what that has shown."""
    rolled = kit_of(record.game).dice
    if rolled is None:
        return f"nothing is rolled in {record.game.title}"
    # As everywhere in a record, letter case and spacing mean nothing.
    tags = {name.lower(): compact(value) for name, value in record.tags.items()}
    commitment, secret = (tags.get(name.lower()) for name in (dice.COMMITMENT_TAG, dice.SECRET_TAG))
    if not commitment:
        raise DiceError(f"it has no {dice.COMMITMENT_TAG} tag, which only a server's records have")
    if not secret:
        raise DiceError(f"it has no {dice.SECRET_TAG} tag: download it again once the game is over")
    if dice.commitment_to(secret) != commitment:
        raise DiceError("the secret is not the one that the commitment promised")
    added = (part.partition("=") for part in tags.get(dice.RANDOMNESS_TAG.lower(), "").split(","))
    contributions = {seat.upper(): value for seat, _, value in added if seat}
    ply = rolls = 0
    for step in record.steps:
        if step.kind == "roll":
            due = rolled.roll_showing(dice.faces(secret, ply, dice.pooled(contributions)))
            if step.text != due:
                raise DiceError(
                    f"the roll before move {ply + 1} is {step.text}, and should be {due}"
                )
            rolls += 1
        ply += step.kind == "move"
    seats = ", ".join(seat for seat in record.game.seats if seat in contributions) or "no seat"
    start = "" if record.positions[0] == record.game.start() else ", from a set position"
    return (
        f"{counted(rolls, 'roll')} checked{start}, all as promised by {commitment}; "
        f"randomness from {seats}"
    )
