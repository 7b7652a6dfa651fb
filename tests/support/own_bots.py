"""Bots as a user writes them."""

from textwrap import indent

FIRST_MOVE = "return position.moves()[0]"
BODY_LINE = 4


def write_bot(path, body=FIRST_MOVE, imports="os, sys, time"):
    """`body` is that of `choose`, and starts on `BODY_LINE`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    head = f"import {imports}\nclass Bot:\n    def choose(self, position):\n"
    path.write_text(f"{head}{indent(body, ' ' * 8)}\n", encoding="utf-8")
    return f"{path}:Bot"
