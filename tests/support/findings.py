"""Reviews made by hand, for testing what is done with them without an engine."""

from pipworks.coach.findings import Finding
from pipworks.coach.review import VERDICTS

NEARLY_HOME = "a1,c3,c3,c3 s,s b2,c3,c3,c3 s,s a1:a2 a1:b2 DM 43"
"""1-a2-b2-c3 wins at once, and 1xb2 is a blunder."""


def findings_of(record, notes):
    """`notes` has, by a move's number, the points that it lost and whatever else is said of it."""
    found, light = [], 50
    for before, step in zip(record.positions, record.steps, strict=False):
        if step.kind != "move":
            continue
        note = dict(notes.get(len(found) + 1, {}))
        loss, luck, sign = note.pop("loss", 0), note.pop("luck", 0), 1 - 2 * (before.team == "dark")
        verdict = next((word for word, least in VERDICTS if loss / 100 >= least), None)
        usual = {
            **{"number": len(found) + 1, "seat": before.seat, "team": before.team, "roll": None},
            **{"move": step.text, "loss": loss / 100, "luck": luck / 100},
            "light_chance_before": (light + sign * luck) / 100,
            "light_chance": (light := light + sign * (luck - loss)) / 100,
            **{"verdict": verdict, "label": verdict, "topic": "no plan"},
            **{
                "fault": f"Move {len(found) + 1} is bad.",
                "why": "It is worse.",
                "names_better": False,
                "line": (),
            },
            **{"better": None, "better_line": (), "spots": (), "fault_spots": ()},
            **{"standing": "", "repeats": False, "told_loss": None},
        }
        found.append(Finding(**usual | note))
    return found
