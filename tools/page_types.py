"""Write the page's types, from the dataclasses that the server sends it."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from pipworks.app.puzzles import questions as puzzles
from pipworks.app.study import coach, lesson, reading
from pipworks.app.tables import home, messages
from pipworks.app.tables.lists import Lists
from pipworks.app.tables.seats import Sitting
from pipworks.app.tables.state import Rematch, StateWithTokens
from pipworks.app.views import game, options, position, ratings
from pipworks.coach.findings import Finding
from pipworks.play.choices import SeatChoice
from pipworks.server.clubs import challenges, club_view, feed, tournament_view, tournaments

ROOT = Path(__file__).parent.parent
TYPES = ROOT / "src/pipworks/web/static/types.d.ts"
_SENT = (
    *(club_view.Club, challenges.PastGames, feed.You, feed.LiveBoard),
    *(tournament_view.Tournament, tournaments.Timetable),
    *(puzzles.PuzzleView, puzzles.ListedPuzzle, puzzles.OwnTry),
    *(StateWithTokens, Rematch, Sitting, Lists, SeatChoice),
    *(messages.Update, messages.Presence, messages.ChatLine, messages.Unseated),
    *(home.Card, lesson.LessonView, ratings.RatedGame),
    *(
        game.GameFacts,
        position.View,
        reading.LoadedStudy,
    ),
    *(options.RuleChoices, options.DescribedRules),
    *(coach.ToldHint, coach.Explanation, Finding, coach.Players, coach.RatedSummary),
)
_LEFT_OUT = ("title", "default", "description")  # Descriptions differ by Pydantic's version.
_NOTICE = "// Edit the dataclasses that tools/page_types.py names, then run ./dev format.\n"


def page_types() -> str:
    adapters: list[Any] = [(kind, "serialization", TypeAdapter(kind)) for kind in _SENT]
    _, found = TypeAdapter.json_schemas(adapters, ref_template="#/components/schemas/{model}")
    for schema in found["$defs"].values():  # A dataclass is sent whole, defaults included.
        schema["required"] = list(schema["properties"])
        schema.pop("description", None)
        schema["properties"] = {
            name: {key: value for key, value in field.items() if key not in _LEFT_OUT}
            for name, field in schema["properties"].items()
        }
    described = {
        "openapi": "3.1.0",
        "info": {"title": "The page", "version": ""},
        "components": {"schemas": found["$defs"]},
    }
    generator = shutil.which("openapi-typescript", path=ROOT / "node_modules" / ".bin")
    command = [str(generator), "--root-types", "--root-types-no-schema-prefix"]
    return _NOTICE + subprocess.check_output(command, input=json.dumps(described), text=True)


if __name__ == "__main__":
    TYPES.write_text(page_types(), encoding="utf-8")
