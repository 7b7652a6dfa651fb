"""Write each game's table of options into its page of the docs, from the declarations."""

import re
from pathlib import Path

from pipworks.core.options import spelled
from pipworks.games import KITS

DOCS = Path(__file__).parent.parent / "docs"
_TABLE = re.compile(r"^\| Option \|.*\n(?:\|.*\n)*", re.MULTILINE)


def up_to_date(name: str) -> str:
    """A game's page as it should read."""
    rows = ["| Option | Values | Default | Meaning |", "|---|---|---|---|"]
    rows += [
        f"| `{option.name}` | {option.choices} | {spelled(option.default)} | {option.meaning} |"
        for option in KITS[name].options
    ]
    page = (DOCS / f"{name}.md").read_text(encoding="utf-8")
    before, after = _TABLE.split(page)
    return before + "\n".join(rows) + "\n" + after


if __name__ == "__main__":
    for game in KITS:
        (DOCS / f"{game}.md").write_text(up_to_date(game), encoding="utf-8")
