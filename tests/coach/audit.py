"""Review games between bots, replay every claim, and test each blunder's reason by a deeper search.

    python -m tests.coach.audit 'hue(size=6)' --rating 500 --games 100

A reason passes if the best of the legal moves that share its fault gives up at least half as much
as the move played. Each tenth position's first hint is replayed too.
"""

import argparse
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pipworks
from pipworks.coach.chances import at_level
from pipworks.coach.reasons import DEEPER, FORCED
from pipworks.coach.wins import turns_to_win
from pipworks.core.contracts.coaching import NO_SHORT_REASON
from pipworks.games import kit_of
from pipworks.lab.running.players import Entrant, play_out
from tests.coach import hue_claims, movers_claims
from tests.coach.claims import Move, assert_plain, read, sentences, statements

CLAIMS = {"hue": hue_claims, "movers": movers_claims}
_EVERY_MOVE, _SEARCHED_AGAIN, _DEEPER = 1000, 4, 5


def weak_game(game, seed, longest, rating=None):
    """Without a rating, `novice` and `casual` play by turns."""
    levels = {"light": pipworks.LEVELS[seed % 2], "dark": pipworks.LEVELS[seed // 2 % 2]}
    teams = {t: (Entrant(str(rating or level)), seed + len(t)) for t, level in levels.items()}
    return play_out(game, teams, seed, 0, longest)[0]


def due(record):
    """The position before each move."""
    steps = zip(record.positions, record.steps, strict=False)
    return [position for position, step in steps if step.kind == "move"]


def replay_turn(position, turn):
    """Fails on a false claim. Returns whether a move shares the fault, unless none is named."""
    claims = CLAIMS[position.game.name]
    played, better = (
        Move(position, turn.move, turn.line),
        Move(position, turn.better, turn.better_line),
    )
    assert played.positions + better.positions  # Both lines can be played.
    if turn.topic == NO_SHORT_REASON:
        assert turn.why == turn.fault == DEEPER
        return None
    assert_plain(turn.why, turn.spots)
    assert_plain(turn.fault, turn.fault_spots)
    claims.assert_names(turn.why, played, better)
    fault, *seconds = sentences(turn.fault)
    key, said = max(read(fault, claims.WORDS.FAULTS), key=lambda each: len(each[0]))
    also = [claims.SECOND_FAULTS[read(s, claims.WORDS.SECOND_FAULTS)[0][0]] for s in seconds]

    def is_shared(move):
        return claims.FAULTS[key](move, said, played) and all(has(move, played) for has in also)

    assert is_shared(played)
    assert not is_shared(better)
    if hasattr(said, "reply"):
        claims.assert_move(said.reply, Move(played.after, turn.line[0]))
    remedy, *lessons = sentences(turn.why.removeprefix(f"{turn.fault} "))
    for lesson in lessons:
        assert claims.LESSONS[read(lesson, claims.WORDS.LESSONS)[0][0]](better, played)
    remedies = read(remedy, claims.WORDS.REMEDIES)
    back = vars(said) | {"played": played}  # "It" is what the first sentence is about.
    assert any(
        _holds(
            claims,
            each,
            (back if _refers_back(each, key) else {}) | vars(blanks),
            better,
        )
        for each, blanks in remedies
    )
    return lambda move: is_shared(Move(position, str(move)))


def _refers_back(remedy, fault):
    return remedy.split(",")[0] == fault.split(",")[0] or " it" in remedy


def _holds(claims, key, blanks, move):
    if "move" in blanks:
        claims.assert_move(blanks["move"], move)
    return claims.has_merit(key, SimpleNamespace(**blanks), move)


def replay_hint(position, hint):
    claims, move = CLAIMS[position.game.name], Move(position, str(hint.move), hint.line)
    assert move.positions
    assert_plain(hint.why, hint.spots)
    if hint.topic == NO_SHORT_REASON:
        narration = kit_of(position.game).narration.narrate(position, hint.move)
        assert hint.why == (FORCED if len(position.moves()) == 1 else narration)
        return
    claims.assert_names(hint.why, move)
    for said in statements(hint.why, claims.WORDS.MERITS):
        assert any(claims.has_merit(*each, move) for each in read(said, claims.WORDS.MERITS))


def deep_chance(position, move):
    computer, after = kit_of(position.game).computer, position.play(move)
    if after.result:
        return {position.team: 1, None: 0.5}.get(after.result.winner, 0)
    if turns_to_win(position, move):
        return 1
    usual = computer.analysis
    effort = replace(usual, work=_DEEPER * usual.work, depth=usual.depth + 2 * (not after.rolls()))
    if after.rolls():
        return computer.engine().search(position, effort, 0, 0, move)[0].chance
    return 1 - computer.engine().chance(after, effort)


def share_of_the_loss(position, turn, is_shared, at_level):
    """What the best move with the same fault gives up, as a share of what the move played does."""
    kit = kit_of(position.game)
    glance = replace(kit.computer.analysis, work=10**7, depth=2 if kit.dice else 4)
    ranked = [move for move, _ in kit.computer.engine().search(position, glance, 0, _EVERY_MOVE)]
    played, better = map(kit.notation.parse_move, (turn.move, turn.better))
    sharing = [played]
    for move in ranked:
        if len(sharing) <= _SEARCHED_AGAIN and move != played and is_shared(move):
            sharing.append(move)
    chances = {
        move: at_level(deep_chance(position, move)) for move in {*sharing, better, ranked[0]}
    }
    best = max(chances.values())
    loss = best - chances[played]
    return (best - max(map(chances.get, sharing))) / loss if loss else 0


def audit(record, rating, totals):
    positions, scale = due(record), at_level(record.game, rating)
    turns = [(positions[t.number - 1], t) for t in pipworks.review(record, rating) if t.label]
    for position, turn in turns:
        totals[turn.label] += 1
        try:
            is_shared = replay_turn(position, turn)
        except Exception as error:
            totals["false"] += 1
            print("FALSE", repr(error), position, turn)
            continue
        if turn.verdict == "blunder" and is_shared:
            totals["explained"] += 1
            totals["passed"] += share_of_the_loss(position, turn, is_shared, scale) >= 0.5
    for position in positions[::10]:
        totals["hint"] += 1
        try:
            replay_hint(position, hint := pipworks.hints(position, 1)[0])
        except Exception as error:
            totals["false"] += 1
            print("FALSE", repr(error), position, hint)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=pipworks.load)
    parser.add_argument("--rating", type=int, default=500)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--longest", type=int, default=400, help="turns of a game")
    given, totals = parser.parse_args(), Counter(false=0)
    for seed in range(given.seed, given.seed + given.games):
        audit(weak_game(given.game, seed, given.longest, given.rating), given.rating, totals)
    print(dict(totals))
    for name in ("explained", "passed"):
        print(f"{name}: {totals[name] / max(totals['blunder'], 1):.1%} of the blunders")


if __name__ == "__main__":
    main()
