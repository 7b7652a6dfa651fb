"""Review weak games, replay every claim, and count the verdicts that name something concrete.

    python -m tests.coach.audit 'hue(size=6)' --games 200

`novice` and `casual` play by turns. Each tenth position's first hint is replayed too.
"""

import argparse
import re
from collections import Counter

import pipworks
from pipworks.core.contracts.coaching import NO_SHORT_REASON
from pipworks.lab.running.players import Entrant, play_out
from tests.coach import hue_claims, movers_claims
from tests.coach.claims import Said, is_narration

CLAIMS = {"hue": hue_claims, "movers": movers_claims}


def weak_game(game, seed, longest):
    levels = {"light": pipworks.LEVELS[seed % 2], "dark": pipworks.LEVELS[seed // 2 % 2]}
    teams = {team: (Entrant(level), seed + len(team)) for team, level in levels.items()}
    return play_out(game, teams, seed, 0, longest)[0]


def due(record):
    """The position before each move."""
    steps = zip(record.positions, record.steps, strict=False)
    return [position for position, step in steps if step.kind == "move"]


def replay(said, text):
    try:
        if not is_narration(said, text):
            CLAIMS[said.position.game.name].SENTENCES.check(text, said)
    except Exception as error:
        error.add_note(f"{text} {said}")
        raise


def replay_turn(position, turn):
    said = Said(position, turn.move, turn.line, turn.better, turn.better_line)
    is_named = turn.better in re.split(r"[,;:.]? |\.$", turn.why)
    assert turn.names_better == is_named or (is_named and turn.better in turn.line), turn
    for text in {turn.why, turn.fault}:
        replay(said, text)


def replay_hint(position, hint):
    replay(Said(position, str(hint.move), hint.line), hint.why)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=pipworks.load)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--longest", type=int, default=400, help="turns of a game")
    given, topics, totals = parser.parse_args(), Counter(), Counter()
    for seed in range(given.seed, given.seed + given.games):
        record = weak_game(given.game, seed, given.longest)
        positions = due(record)
        turns = [(positions[t.number - 1], t) for t in pipworks.review(record) if t.label]
        hints = [
            (position, pipworks.hints(position, 1)[0]) for position in positions[seed % 10 :: 10]
        ]
        topics.update(turn.topic for _, turn in turns if turn.verdict)
        totals.update(games=1, hints=len(hints), slips=sum(not t.verdict for _, t in turns))
        for check, cases in ((replay_turn, turns), (replay_hint, hints)):
            for case in cases:
                try:
                    check(*case)
                except Exception as error:
                    totals["false"] += 1
                    print("FALSE", repr(error), *error.__notes__)
        concrete = 1 - topics[NO_SHORT_REASON] / max(topics.total(), 1)
        print(f"{dict(totals)}, {topics.total()} verdicts, {concrete:.1%} concrete", flush=True)
    print(dict(topics.most_common()))


if __name__ == "__main__":
    main()
