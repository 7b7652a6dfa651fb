"""Pieces, moves and odds in words, for the blanks of a sentence."""

from pipworks.core.contracts.coaching import Phrase, phrase
from pipworks.core.game import TEAM_NAMES
from pipworks.core.language import tr, tr_count
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.seats import BUILDERS, IN_NOTCH, PIECES
from pipworks.games.movers.teaching.coaching import words
from pipworks.games.movers.teaching.coaching.odds import ALL_WAYS
from pipworks.games.movers.teaching.coaching.plays import Play, movers_of

_ROLLS = 36


def _name(key: str, **blanks: Phrase | str | int) -> Phrase:
    return phrase(words.NAMES[key], **blanks)


def hexagon_named(name: str) -> Phrase:
    return Phrase(name, (name,))


def rival_of(position: MoversPosition) -> str:
    return TEAM_NAMES[position.game.team_of(movers_of(position.seat)[1])]


def rolls_named(ways: int) -> Phrase:
    """So many of 36. A double's big die can make it a fraction."""
    whole, rest = divmod(ways * _ROLLS, ALL_WAYS)
    if rest and not whole:
        return Phrase(tr("only a rare double"))
    if not ways:
        return Phrase(tr("no roll"))
    if not rest:
        return Phrase(tr_count("{count} roll in 36", "{count} rolls in 36", whole))
    nearest = min(whole + (2 * rest >= ALL_WAYS), _ROLLS - 1)
    return Phrase(tr_count("about {count} roll in 36", "about {count} rolls in 36", nearest))


def steps_named(count: int) -> Phrase:
    return Phrase(tr_count("{count} step", "{count} steps", count))


def piece_named(position: MoversPosition, slot: int) -> Phrase:
    """One of the player's own."""
    piece, place = PIECES[slot], position.places[slot]
    whose = "waiting" if place == IN_NOTCH else "your"
    kind = "Builder" if piece.seat in BUILDERS else "piece"
    return _piece(f"{whose} {kind}", position, slot)


def _piece(key: str, position: MoversPosition, slot: int) -> Phrase:
    """A notch is lit too, though it has no name to tell."""
    place = position.place_of(slot)
    named = _name(key, rival=rival_of(position), number=PIECES[slot].number, place=place)
    return named._replace(spots=(place,))


def prey_named(position: MoversPosition, slot: int) -> Phrase:
    return _theirs(position, slot, "piece")


def hunter_named(position: MoversPosition, slot: int) -> Phrase:
    return _theirs(position, slot, "Builder")


def _theirs(position: MoversPosition, slot: int, kind: str) -> Phrase:
    whose = "their waiting" if position.places[slot] == IN_NOTCH else "their"
    return _piece(f"{whose} {kind}", position, slot)


def gap_named(play: Play) -> dict[str, Phrase]:
    """The blanks for the gap in which a move leaves or breaks a marker."""
    ends = play.marker.split(":") if play.marker else []
    return dict(zip(("first", "second"), map(hexagon_named, ends), strict=False))


def move_named(play: Play) -> Phrase:
    if (slot := play.slot) is None:
        return _name("pass")
    was, now = play.before.places[slot], play.after.places[slot]
    is_home = now == play.before.game.terrain.centre and not play.closes
    key = play.marking or ("move home" if is_home else "move back" if was == now else "move")
    if was == now and key.startswith("leave"):
        key = f"{key}, back"
    return _name(
        key, piece=piece_named(play.before, slot), place=hexagon_named(now), **gap_named(play)
    )
