"""A move, and what it changes."""

from dataclasses import dataclass
from functools import lru_cache

from pipworks.games.movers.rules.moves import MoversMove
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.seats import BUILDERS, IN_NOTCH, SLOTS, broken_by, marker_of


def movers_of(seat: str) -> tuple[str, str]:
    """The Mover of a seat's team, and the other."""
    return ("LM", "DM") if seat.startswith("L") else ("DM", "LM")


@dataclass(frozen=True)
class Play:
    """Without a move, it stands for the position as it is."""

    before: MoversPosition
    after: MoversPosition
    move: MoversMove | None = None
    captured: tuple[int, ...] = ()
    """The slots of the pieces that it sends back."""

    @property
    def slot(self) -> int | None:
        """Of the piece that plays."""
        move = self.move
        return SLOTS[self.before.seat][move.piece - 1] if move and move.links else None

    @property
    def stop(self) -> str:
        """Where the piece that plays then stands."""
        return "" if self.slot is None else self.after.places[self.slot]

    def moves(self, slot: int | None) -> bool:
        return slot is not None and self.before.places[slot] != self.after.places[slot]

    @property
    def closes(self) -> bool:
        """Whether its markers close ways, as a Builder's do."""
        return self.before.seat in BUILDERS

    @property
    def marker(self) -> str | None:
        """The gap in which it leaves or breaks a marker."""
        changed = self.before.bridges ^ self.after.bridges | self.before.walls ^ self.after.walls
        return min(changed, default=None)

    @property
    def marking(self) -> str:
        """Such as "leave bridge" or "break wall", if it does either."""
        if not self.marker:
            return ""
        seat, is_left = self.before.seat, self.marker in self.after.bridges | self.after.walls
        return f"leave {marker_of(seat)}" if is_left else f"break {broken_by(seat)}"

    @property
    def unmarked(self) -> MoversPosition:
        """The position after it, with the markers as they were."""
        after, before = self.after, self.before
        return MoversPosition(
            after.game, after.places, before.bridges, before.walls, after.seat, None
        )

    @property
    def comes_home(self) -> bool:
        return any(now == self.before.game.terrain.centre for _, now in self._journeys())

    @property
    def enters(self) -> bool:
        return any(was == IN_NOTCH for was, _ in self._journeys())

    @property
    def ring(self) -> set[str]:
        """The hexagons beside the centre."""
        terrain = self.before.game.terrain
        return {*terrain.crossings[terrain.centre]}

    @property
    def ends_beside_the_centre(self) -> bool:
        return any(now in self.ring for _, now in self._journeys())

    @property
    def bridges_inwards(self) -> bool:
        """Whether it leaves a bridge that touches a hexagon beside the centre."""
        built = self.after.bridges - self.before.bridges
        return any(self.ring.intersection(gap.split(":")) for gap in built)

    @property
    def ends_at_a_bridge(self) -> bool:
        """At one that stood before it."""
        ends = {end for gap in self.before.bridges for end in gap.split(":")}
        return any(now in ends for _, now in self._journeys())

    @property
    def ringed(self) -> int:
        """On how many of the hexagons beside the centre the team's Mover then stands."""
        return len(
            self.ring & {self.after.places[s] for s in SLOTS[movers_of(self.before.seat)[0]]}
        )

    def _journeys(self) -> list[tuple[str, str]]:
        slots = [] if self.closes else SLOTS[self.before.seat]
        ends = ((self.before.places[slot], self.after.places[slot]) for slot in slots)
        return [(was, now) for was, now in ends if was != now]


@lru_cache(maxsize=64)  # Each fault is tried on the same few moves.
def play_of(position: MoversPosition, move: MoversMove) -> Play:
    raided = position.outcome(move)[3]
    return Play(position, position.play(move), move, tuple(position.captured(raided)))
