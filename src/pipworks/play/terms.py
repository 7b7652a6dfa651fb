"""What a new table is to be."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from pipworks.core.errors import ParseError
from pipworks.core.game import Position
from pipworks.core.language import tr
from pipworks.core.text import checked_name, listed
from pipworks.play.clocks import Clock
from pipworks.play.seating import OPEN, level_of, player_named, seat_named, swapped
from pipworks.play.table import Table


@dataclass(frozen=True)
class Terms:
    start: Position
    seats: Mapping[str, str]
    names: Mapping[str, str | None] = field(default_factory=dict)
    clock: Clock | None = None
    public: bool = False
    assistance: bool | None = None
    """If not given, it is allowed unless both teams have people."""
    clock_waits: bool = False
    """Whether the clocks wait until every person has come to the full table."""
    pace: float = 0
    """The least seconds that the computer takes over a move while no person plays."""
    rematch_of: str | None = None
    club: str | None = None
    tournament: str | None = None
    """Its seats never change hands, and only a result or its organiser ends it."""

    def checked(self) -> "Terms":
        """As someone has written them, put into standard form or refused."""
        game, miscounted = self.start.game, len(self.seats) != len(self.start.game.seats)
        given = {
            seat_named(game, seat): player_named(game, who, [OPEN])
            for seat, who in self.seats.items()
        }
        if miscounted or len(given) != len(game.seats):
            raise ParseError(f"seats must say, once each, who takes {listed(game.seats)}")
        if self.start.result:
            raise ParseError(tr("the game is already over in that position"))
        teams = {game.team_of(seat) for seat in given if not level_of(given[seat])}
        is_assisted = len(teams) < 2 if self.assistance is None else self.assistance
        return replace(
            self,
            seats={seat: given[seat] for seat in game.seats},
            names={seat_named(game, seat): checked_name(name) for seat, name in self.names.items()},
            public=self.public and not self.club,
            assistance=is_assisted and not self.tournament,
        )


def rematch_terms(table: Table, start: Position) -> Terms:
    """The same again with the sides swapped, and every person's seat open for them to claim."""
    seats = {
        swapped(table.game, seat): player if level_of(player) and seat not in table.away else OPEN
        for seat, player in table.players.items()
    }
    names = {swapped(table.game, seat): name for seat, name in table.names.items() if name}
    same = (table.assistance, table.clock_waits, table.pace)
    return Terms(
        start, seats, names, table.clock, False, *same, rematch_of=table.id, club=table.club
    )
