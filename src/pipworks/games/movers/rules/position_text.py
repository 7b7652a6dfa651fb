"""Position text: the four seats' pieces, the bridges, the walls, the seat to play and its roll."""

import re

from pipworks.core.errors import ParseError
from pipworks.core.game import DARK, LIGHT
from pipworks.core.language import tr, tr_count
from pipworks.core.text import plain, quoted, require_text, unknown
from pipworks.games.movers.rules.hex_grid import HexGrid, joined
from pipworks.games.movers.rules.rolls import Roll, parse_roll
from pipworks.games.movers.rules.seats import BUILDERS, IN_NOTCH, SEATS, SLOTS, SPANS

_NONE = "-"
_BRIDGE, _WALL = tr("the bridge"), tr("the wall")


def teams_home(places: tuple[str, ...], centre: str) -> list[str]:
    """M12: the teams whose four Mover pieces all stand on the centre."""
    home = (centre,) * 4
    return [DARK] * (places[SPANS["DM"]] == home) + [LIGHT] * (places[SPANS["LM"]] == home)


def write_position(
    places: tuple[str, ...],
    bridges: frozenset[str],
    walls: frozenset[str],
    seat: str,
    roll: Roll | None,
) -> str:
    pieces = [",".join(places[SPANS[each]]) for each in SEATS]
    markers = [",".join(sorted(gaps)) or _NONE for gaps in (bridges, walls)]
    return " ".join([*pieces, *markers, seat, str(roll or _NONE)])


def parse_position(
    shape: HexGrid, barred: str | None, text: str
) -> tuple[tuple[str, ...], frozenset[str], frozenset[str], str, Roll | None]:
    """No Builder may stand on `barred`."""
    spaced = " ".join(plain(require_text(text, "a position")).lower().split())
    fields = re.sub(" ?([,:]) ?", r"\1", spaced).split()
    if len(fields) != 8:
        raise ParseError(
            tr(
                "a position has 8 fields (the pieces of DM, LB, LM and DB, the bridges, the walls, "
                "the seat to play and its roll), and this has {fields}",
                fields=len(fields),
            )
        )
    places = tuple(
        p
        for seat, field in zip(SEATS, fields, strict=False)
        for p in _places(shape, barred, seat, field)
    )
    if len(teams_home(places, shape.centre)) > 1:
        raise ParseError(tr("both teams have all four pieces home, which cannot happen"))
    bridges, walls = _gaps(shape, _BRIDGE, fields[4]), _gaps(shape, _WALL, fields[5])
    if bridges & walls:
        raise ParseError(
            tr("the gap {gap} holds both a bridge and a wall", gap=min(bridges & walls))
        )
    seat = fields[6].upper()
    if seat not in SEATS:
        raise unknown(tr("seat"), seat, SEATS)
    return places, bridges, walls, seat, None if fields[7] == _NONE else parse_roll(fields[7])


def _places(shape: HexGrid, barred: str | None, seat: str, field: str) -> list[str]:
    places = field.split(",")
    if len(places) != len(SLOTS[seat]):
        raise ParseError(
            tr_count(
                "{seat} has {pieces} pieces, and {text} gives {count} place",
                "{seat} has {pieces} pieces, and {text} gives {count} places",
                len(places),
                seat=seat,
                pieces=len(SLOTS[seat]),
                text=quoted(field),
            )
        )
    for number, place in enumerate(places, 1):
        if place != IN_NOTCH and place not in shape.hexagons:
            raise ParseError(
                tr(
                    "{seat}{number} is on {place}, which is neither a hexagon of this board nor s "
                    "for its notch",
                    seat=seat,
                    number=number,
                    place=quoted(place),
                )
            )
        if place == barred and seat in BUILDERS:
            raise ParseError(
                tr(
                    "{seat}{number} is on the centre, {place}, where no Builder may go",
                    seat=seat,
                    number=number,
                    place=place,
                )
            )
    return places


def _gaps(shape: HexGrid, marker: str, field: str) -> frozenset[str]:
    gaps: set[str] = set()
    for written in field.split(",") if field != _NONE else ():
        one, _, other = written.partition(":")
        gap = joined(one, other)
        if gap not in shape.gaps:
            raise ParseError(
                tr(
                    "{marker} {gap} is not between two neighbouring hexagons of this board, as "
                    "a1:b2 is",
                    marker=marker,
                    gap=quoted(written),
                )
            )
        if shape.centre in (one, other):
            raise ParseError(
                tr(
                    "{marker} {gap} borders the centre, where no marker may go",
                    marker=marker,
                    gap=gap,
                )
            )
        if gap in gaps:
            raise ParseError(tr("{marker} {gap} is listed twice", marker=marker, gap=gap))
        gaps.add(gap)
    return frozenset(gaps)
