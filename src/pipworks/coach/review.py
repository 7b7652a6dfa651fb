"""Going over a game: how the chances moved, by the dice or by play, and why."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, field, replace

from pipworks.bots.arguments import require_a_move_due
from pipworks.coach.judgement import best_move, chance_after, second_opinion
from pipworks.coach.reasons import against
from pipworks.coach.wins import turns_to_win
from pipworks.core.contracts.coaching import Reason
from pipworks.core.errors import ParseError
from pipworks.core.game import LIGHT, Move, Position
from pipworks.games import kit_of
from pipworks.records import Record

BLUNDER = "blunder"
VERDICTS = ((BLUNDER, 0.20), ("mistake", 0.10), ("inaccuracy", 0.05))
"""Each with the least loss of win chance that earns it."""
SLIP = "slip"
"""For a move that gives up material or time when the game is already won or lost."""

_LUCK_DEPTH = 2  # Every roll is searched to find the average one, so it cannot be deep.
_DECIDED = 0.15  # With less chance than this, or as near to certain, few moves earn a verdict.
_SLIP_LOG_ODDS = 0.1
_OF_THE_REASON = ("why", "names_better", "fault", "topic", "line", "better_line")


@dataclass(frozen=True)
class ReviewedTurn:
    number: int
    seat: str
    team: str
    roll: str | None
    move: str
    light_chance: float
    """After the move, a draw counting half."""
    loss: float
    """How much win chance the move gave up."""
    better: str | None
    """The first hint, unless the move played is as good."""
    luck: float
    """How much win chance the roll gave this team, beside an average roll."""

    _: KW_ONLY
    light_chance_before: float = field(default=0.5, compare=False)
    """Once any roll is made."""
    why: str = field(default="", compare=False)
    names_better: bool = field(default=False, compare=False)
    """Whether `why` does."""
    fault: str = field(default="", compare=False)
    """As `why`, without giving the better move away."""
    topic: str = field(default="", compare=False)
    line: tuple[str, ...] = field(default=(), compare=False)
    """The steps that punish the move."""
    better_line: tuple[str, ...] = field(default=(), compare=False)

    @property
    def verdict(self) -> str | None:
        return _verdict(self.loss)

    @property
    def label(self) -> str | None:
        return self.verdict or (SLIP if self.why else None)


def review(record: Record) -> Iterator[ReviewedTurn]:
    """Each turn of a game, as soon as it has been studied. The same record gets the same review."""
    if not isinstance(record, Record):
        raise ParseError(f"review takes one record, not a {type(record).__name__}")
    return review_steps(record.positions[0], [step.text for step in record.steps])


def review_steps(
    position: Position, steps: Iterable[str], light_chance: float | None = None
) -> Iterator[ReviewedTurn]:
    """A part of a game reads as in the whole review, given the chance after the turn before it."""
    parse_move, unrolled, number = kit_of(position.game).notation.parse_move, None, 0
    for step in steps:
        if position.rolls():
            unrolled, position = position, position.with_roll(step)
            continue
        move, number = parse_move(step), number + 1
        after = position.play(move)
        yield (turn := _turn(number, position, move, unrolled, light_chance))
        position, unrolled, light_chance = after, None, turn.light_chance


def judge(position: Position, move: Move | str) -> ReviewedTurn:
    """One move, by itself."""
    require_a_move_due(position)
    return next(review_steps(position, [str(move)]))


def _verdict(loss: float) -> str | None:
    """By the whole points that are shown, so that equal losses read alike."""
    return next((word for word, least in VERDICTS if round(loss, 2) >= least), None)


def _in_points(chance: float) -> float:
    """Only a forced end is called certain."""
    return chance if chance in (0, 1) else min(max(round(chance, 2), 0.01), 0.99)


def _log_odds(chance: float) -> float:
    return math.log((chance + 1e-9) / (1 - chance + 1e-9))


def _as_seen_by(team: str, chance: float) -> float:
    """From Light's chance to a team's, or back."""
    return round(chance if team == LIGHT else 1 - chance, 2)


def _turn(
    number: int, position: Position, move: Move, unrolled: Position | None, last: float | None
) -> ReviewedTurn:
    team, outcome = position.team, position.play(move)
    best, played = best_move(position), chance_after(position, move)
    is_best = position.play(best.move) == outcome
    # Against a forced loss the best move may do no better, though its own search did not see so.
    attainable = chance_after(position, best.move) if is_best or played == 0 else best.chance

    before, luck = _in_points(max(best.chance, played) if unrolled else best.chance), 0.0
    if unrolled and last is None:
        luck = _first_luck(unrolled, position)
    elif unrolled and last is not None:
        luck = round(before - _as_seen_by(team, last), 2)
    elif last is not None:
        before = _as_seen_by(team, last)

    if _verdict(min(before, attainable) - played) == BLUNDER:
        played = second_opinion(position, move, played)

    # One turn on, the engine sees further. What it then finds against the best move is no fault
    # of the player's, so the graph holds that back, and shows it as the opponent's gain.
    after = _in_points(played)
    loss = round(max(0.0, min(before, _in_points(attainable)) - after), 2)
    if not outcome.result:
        after = max(after, before - loss)

    reason = None
    if _verdict(loss):
        reason = against(position, move, best.move)
    elif not is_best and not _DECIDED < before < 1 - _DECIDED:
        reason = _slip(position, move, played)
    told = {name: getattr(reason, name) for name in _OF_THE_REASON} if reason else {}
    return ReviewedTurn(
        *(number, position.seat, team, kit_of(position.game).pending_roll(position), str(move)),
        light_chance=_as_seen_by(team, after),
        loss=loss,
        better=str(best.move) if loss or reason else None,
        luck=luck,
        light_chance_before=_as_seen_by(team, before),
        **told,
    )


def _slip(position: Position, move: Move, played: float) -> Reason | None:
    """The engine must like the move less, and its line must cost material or time."""
    best = best_move(position)
    if played == 1 and not _is_slower(position, move, best.move):
        return None
    are_both_forced = played == best.chance in (0, 1)  # Then only the lines can tell them apart.
    if not are_both_forced and _log_odds(best.chance) - _log_odds(played) < _SLIP_LOG_ODDS:
        return None
    reason = against(position, move, best.move)
    return reason if reason.is_costly else None


def _is_slower(position: Position, win: Move, other: Move) -> bool:
    return 0 < turns_to_win(position, other) < (turns_to_win(position, win) or math.inf)


def _first_luck(unrolled: Position, rolled: Position) -> float:
    """With no turn before it, the average roll has to be searched for."""
    computer = kit_of(rolled.game).require_computer()
    effort = replace(computer.analysis, depth=_LUCK_DEPTH)
    return computer.engine().chance(rolled, effort) - computer.engine().chance(unrolled, effort)
