"""The five levels. Each game says what effort they stand for."""

from pipworks.core.text import compact, require_text, unknown

LEVELS = ("novice", "casual", "club", "expert", "master")
DEFAULT_LEVEL = "casual"
STRONGEST = LEVELS[-1]


def level_named(name: object) -> str:
    level = compact(require_text(name, "a level"))
    if level not in LEVELS:
        raise unknown("level", name, LEVELS)
    return level


def seconds_at_a_table(level: str) -> float | None:
    """A person can wait longer than the strongest level's default effort takes."""
    return 1.0 if level == STRONGEST else None
