"""What a playtest counts, against a recount of its records."""

import re
from collections import Counter
from statistics import median

import pytest

import pipworks
from pipworks.core.game import must_pass
from pipworks.games import kit_of
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.lab.playtest.findings import findings
from pipworks.lab.playtest.job import Playtest
from pipworks.lab.running.journal import Totals
from tests.support.games import short_id
from tests.support.lab import CUSTOM


def recount(record):
    """What the lab should find in one game, by the readable rules."""
    kit, counts = kit_of(record.game), Counter()
    for before, step in zip(record.positions, record.steps, strict=False):
        if step.kind == "move":
            counts.update(choices=len(before.moves()), passes=must_pass(before))
            move = kit.notation.parse_move(step.text)
            (count_hue if record.game.name == "hue" else count_movers)(before, move, counts)
    return counts


def count_hue(before, move, counts):
    names = {"placed": "{}_placed", "moved": "steps", "promoted": "promotions", "blasted": "blasts"}
    effects = kit_of(before.game).narration.effects(before, move)
    actor = re.search("red|orange|yellow|green|blue|indigo|violet|$", effects[0].text)[0]
    for effect in effects:
        if effect.kind in names:
            counts[names[effect.kind].format(actor)] += 1
        if effect.kind == "captured":
            square = "abcdefgh".index(effect.piece[0]) + 8 * int(effect.piece[1]) - 8
            counts[f"{actor}_captures"] += 1
            counts[before.die(square).name.split()[-2] + "_captured"] += 1
            counts["own_captures"] += before.owners[square] == before.seat


def count_movers(before, move, counts):
    after, is_mover = before.play(move), before.seat.endswith("M")
    for name in ("bridges", "walls"):
        counts[name] += len(getattr(after, name) - getattr(before, name))
        counts[f"{name}_broken"] += len(getattr(before, name) - getattr(after, name))
    counts["hits"] += sum(
        new == "s" != old for old, new in zip(before.places, after.places, strict=True)
    )
    counts["doubles"] += bool(before.roll.big) and str(move) != "pass" and "x" not in str(move)

    def outcomes(bridges, walls):
        bare = MoversPosition(before.game, before.places, bridges, walls, before.seat, before.roll)
        return {outcome for text, outcome in bare.plays.items() if text != "pass"}

    def ends(walls):
        return {outcome for outcome in outcomes(before.bridges, walls) if not any(outcome[1:3])}

    if is_mover and str(move) != "pass":
        counts["bridged_plays"] += before.outcome(move) not in outcomes(frozenset(), before.walls)
    counts["walled_turns"] += is_mover and ends(frozenset()) != ends(before.walls)


@pytest.mark.parametrize("bot", ["random", "casual"])
@pytest.mark.parametrize(
    "text", ["hue(size=6)", "hue(captured=pool)", "movers(first=light)", CUSTOM], ids=short_id
)
def test_the_counts_are_those_of_the_records(text, bot):
    playtest = Playtest((game := pipworks.load(text),), 4, bot, None, 1, 600, keeps_records=True)
    share, totals = playtest.play(0), Totals()
    totals.add(share)
    (found,) = findings(playtest, totals)["variants"]
    records = list(pipworks.parse_records(share.records))
    counts, turns = sum(map(recount, records), Counter()), sum(record.ply for record in records)
    usage = {key: round(4 * estimate["value"]) for key, estimate in found["usage"].items()}
    if game.name == "movers":
        kinds = sum(usage.pop(key) for key in ("both_dice", "sums", "pairs"))
        others = ("doubles", "walls_broken", "bridges_broken", "passes")
        assert kinds == turns - sum(counts[key] for key in others)
        assert sum(found["heat"]["hits"].values()) == counts["hits"]
    assert usage == {key: counts[key] for key in usage}
    assert found["mean_turns"]["value"] == turns / 4
    assert found["median_turns"]["value"] == median(record.ply for record in records)
    assert found["choices"]["value"] == pytest.approx(counts["choices"] / turns, 1e-5)
    assert found["forced_passes"]["value"] == pytest.approx(counts["passes"] / turns, 1e-5)
    ends = Counter(r.result.winner or "draw" if r.result else None for r in records)
    assert Counter(found["results"]) + Counter({None: found["unfinished"]}) == ends
    assert found["starter_wins"]["value"] in (
        None,
        pytest.approx(ends[game.start().team] / max(1, ends["light"] + ends["dark"]), 1e-5),
    )
