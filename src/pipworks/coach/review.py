"""Going over a game: how the chances moved, by the dice or by play, and why."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace

from pipworks.bots.arguments import require_a_move_due
from pipworks.coach.chances import AtLevel, Rating, at_level, rating_on_scale, record_rating
from pipworks.coach.judgement import best_move, chance_after, second_opinion
from pipworks.coach.reasons import against
from pipworks.coach.wins import turns_to_win
from pipworks.core.contracts.coaching import Reason
from pipworks.core.errors import ParseError
from pipworks.core.game import LIGHT, Move, Position
from pipworks.games import kit_of
from pipworks.records import Record

BLUNDER, INACCURACY = "blunder", "inaccuracy"
VERDICTS = ((BLUNDER, 0.20), ("mistake", 0.10), (INACCURACY, 0.05))
"""Each with the least loss of win chance that earns it."""
SLIP = "slip"
"""For a move that gives up material or time when the game is already won or lost."""

_LUCK_DEPTH = 2  # Every roll is searched to find the average one, so it cannot be deep.
_DECIDED = 0.15  # With less chance than this, or as near to certain, few moves earn a verdict.
_SLIP_LOG_ODDS = 0.1
_ROUNDS_RECALLED = 5
_GROWTH = 0.1
_OF_THE_REASON = (
    *("why", "names_better", "fault", "topic", "line", "better_line"),
    *("spots", "fault_spots", "standing"),
)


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
    spots: tuple[str, ...] = field(default=(), compare=False)
    """The places that `why` names."""
    fault_spots: tuple[str, ...] = field(default=(), compare=False)
    standing: str = field(default="", compare=False)
    repeats: bool = field(default=False, compare=False)
    """Whether its fault was told on an earlier turn, and stands. Then it has no verdict."""
    told_loss: float | None = field(default=None, compare=False)
    """Of the turn on which its very fault was told, if there is one."""

    @property
    def verdict(self) -> str | None:
        return None if self.repeats else _verdict(self.loss)

    @property
    def label(self) -> str | None:
        return self.verdict or (SLIP if self.why and not self.repeats else None)


def review(record: Record, rating: Rating = None) -> Iterator[ReviewedTurn]:
    """Each turn of a game, as soon as it has been studied. The same record gets the same review.

    Its chances are those between players of that rating, or else of the record's own players.
    """
    if not isinstance(record, Record):
        raise ParseError(f"review takes one record, not a {type(record).__name__}")
    steps = [step.text for step in record.steps]
    return review_steps(record.positions[0], steps, rating_of(record, rating))


def rating_of(record: Record, asked: Rating = None) -> int:
    """The one at which a record is reviewed."""
    game = record.game
    return record_rating(game, record.tags) if asked is None else rating_on_scale(game, asked)


def review_steps(
    position: Position,
    steps: Iterable[str],
    rating: Rating = None,
    earlier: Sequence[ReviewedTurn] = (),
) -> Iterator[ReviewedTurn]:
    """A part of a game reads as in the whole review, given the last five rounds before it."""
    game, unrolled, number = position.game, None, 0
    parse_move, level = kit_of(game).notation.parse_move, at_level(game, rating)
    for step in steps:
        if position.rolls():
            unrolled, position = position, position.with_roll(step)
            continue
        move, number = parse_move(step), number + 1
        after, earlier = position.play(move), earlier[-_ROUNDS_RECALLED * len(game.seats) :]
        yield (turn := _turn(number, position, move, level, unrolled, earlier))
        position, unrolled, earlier = after, None, [*earlier, turn]


def judge(position: Position, move: Move | str, rating: Rating = None) -> ReviewedTurn:
    """One move, by itself."""
    require_a_move_due(position)
    return next(review_steps(position, [str(move)], rating))


def _told_once(turn: ReviewedTurn, earlier: Sequence[ReviewedTurn]) -> ReviewedTurn:
    """A fault is told again only once it costs far more, and a small one's lesson not again."""
    as_grave = [
        each
        for each in earlier
        if each.seat == turn.seat and each.told_loss is not None
        if not _has_grown(each.told_loss, turn.loss)
    ]
    if same := next((each for each in as_grave if _is_the_same_fault(each, turn)), None):
        return replace(turn, repeats=True, told_loss=same.told_loss)
    is_small = turn.topic and turn.verdict in (None, INACCURACY)
    if is_small and any(each.topic == turn.topic for each in as_grave):
        return replace(turn, repeats=True)
    return replace(turn, told_loss=turn.loss)


def _has_grown(told: float, loss: float) -> bool:
    return round(loss - told, 2) >= max(told, _GROWTH) if _verdict(told) else bool(_verdict(loss))


def _is_the_same_fault(one: ReviewedTurn, other: ReviewedTurn) -> bool:
    """Without dice, so is one with the same cure or the same punishment."""
    if one.standing and one.standing == other.standing:
        return True
    is_punished_alike = bool(one.line) and one.line[:1] == other.line[:1]
    return not one.roll and (one.better == other.better or is_punished_alike)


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
    number: int,
    position: Position,
    move: Move,
    level: AtLevel,
    unrolled: Position | None,
    earlier: Sequence[ReviewedTurn],
) -> ReviewedTurn:
    last = earlier[-1].light_chance if earlier else None
    team, outcome = position.team, position.play(move)
    best, played = best_move(position), chance_after(position, move)
    is_best = position.play(best.move) == outcome
    # Against a forced loss the best move may do no better, though its own search did not see so.
    attainable = chance_after(position, best.move) if is_best or played == 0 else best.chance

    def shown(chance: float) -> float:
        return _in_points(level(chance))

    before, luck = shown(max(best.chance, played) if unrolled else best.chance), 0.0
    if unrolled and last is None:
        luck = _first_luck(unrolled, position, level)
    elif unrolled and last is not None:
        luck = round(before - _as_seen_by(team, last), 2)
    elif last is not None:
        before = _as_seen_by(team, last)

    if _verdict(min(before, shown(attainable)) - shown(played)) == BLUNDER:
        deeper_best, deeper_played = second_opinion(position, move)
        attainable, played = min(attainable, deeper_best), max(played, deeper_played)

    # One turn on, the engine sees further. What it then finds against the best move is no fault
    # of the player's, so the graph holds that back, and shows it as the opponent's gain.
    after = shown(played)
    loss = round(max(0.0, min(before, shown(attainable)) - after), 2)
    if not outcome.result:
        after = max(after, before - loss)

    turn = ReviewedTurn(
        *(number, position.seat, team, kit_of(position.game).pending_roll(position), str(move)),
        light_chance=_as_seen_by(team, after),
        loss=loss,
        better=str(best.move) if loss else None,
        luck=luck,
        light_chance_before=_as_seen_by(team, before),
    )
    may_slip = not is_best and not _DECIDED < before < 1 - _DECIDED
    if not (_verdict(loss) or may_slip):
        return turn
    # A reason is dear, so none is sought for a fault that its cure or punishment shows to be told.
    reply = () if turn.roll or outcome.result else (str(best_move(outcome).move),)
    if (bare := _told_once(replace(turn, better=str(best.move), line=reply), earlier)).repeats:
        return bare if _verdict(loss) else turn
    if _verdict(loss):
        reason: Reason | None = against(position, move, best.move, level)
    else:
        reason = _slip(position, move, played, level)
    if not reason:
        return turn
    told = {name: getattr(reason, name) for name in _OF_THE_REASON}
    return _told_once(replace(turn, better=str(best.move), **told), earlier)


def _slip(position: Position, move: Move, played: float, level: AtLevel) -> Reason | None:
    """The engine must like the move less, and its line must cost material or time."""
    best = best_move(position)
    if played == 1 and not _is_slower(position, move, best.move):
        return None
    are_both_forced = played == best.chance in (0, 1)  # Then only the lines can tell them apart.
    if not are_both_forced and _log_odds(best.chance) - _log_odds(played) < _SLIP_LOG_ODDS:
        return None
    reason = against(position, move, best.move, level)
    return reason if reason.is_costly else None


def _is_slower(position: Position, win: Move, other: Move) -> bool:
    return 0 < turns_to_win(position, other) < (turns_to_win(position, win) or math.inf)


def _first_luck(unrolled: Position, rolled: Position, level: AtLevel) -> float:
    """With no turn before it, the average roll has to be searched for."""
    computer = kit_of(rolled.game).require_computer()
    effort = replace(computer.analysis, depth=_LUCK_DEPTH)
    engine = computer.engine()
    average = sum(
        odds * level(engine.chance(unrolled.with_roll(roll), effort))
        for roll, odds in unrolled.rolls()
    )
    return level(engine.chance(rolled, effort)) - average
