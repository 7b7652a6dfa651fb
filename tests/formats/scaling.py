"""Feeds each parser awkward shapes at n and 10n, and prints those whose cost grows too fast.

It runs in a process of its own, under a cap on memory. Both sizes are timed side by side.
"""

import random
import resource
import time
from contextlib import suppress

import pipworks
from pipworks.app.study.reading import read_study
from pipworks.core.text import checked_name
from pipworks.games import load_written
from pipworks.games.movers.rules.board_file import inline_form_of_file
from pipworks.play.seating import parse_seating, player_named
from pipworks.records import scan_lines

MEMORY, SIZE = 400 << 20, 4000
MOST_GROWTH = 35  # Ten times the input: 10 if the cost is linear, and 100 if it is quadratic.
NOTICEABLE_SECONDS = 0.02
HUE, MOVERS = pipworks.load("hue"), pipworks.load("movers")
ACCENTS = "\u0301\u0316"
PIECES = [
    *"\"'\\{}[]();:,.=-+*@x#$%>!?/ \t\n1a",
    *(ACCENTS, "\ufdfa", "\u201c", "\uff0e", "R@c4", "c2-c3", "63", "1-a1", "1.", "pass", "1-0"),
]


def read_record(text):
    return list(scan_lines(text.split("\n")))


RECORD_SHAPES = [
    *('[T1 "x"] {c}\n', '[T# "x"] {c}\n', '[T# "x"]', '[T# "x"]\n\ntitle\n', '[Game "hue"]'),
    *("{c} ", "; c\n", "word ", "1. ", "R@c4 ! ", '[T "', "[T \u201c\n", "- ", "(", "(R@a1 ", "{"),
    *("(R@a1) ", "R@c4 (R@a1 (R@a2)) ", "$1 ", "% c\n", "{\n", "\nA title\n", "[a] ", "> ", "`"),
    *("N ", "N\n", "(R@a1) {c} ", "; c\n\n", '[Posit# "x"]'),
    *('[T "x"]\n\n', 'R@c4\n[T# "x"]\n', "1 -a1 ", "a1 ", "\n\n1-0", "[", "[a", '"a'),
]
BOARD_SHAPES = ["a.", '"a".', "a\uff0e", "[", "{a=", "a#=1\n", "[a#]\n", "[[a]]\n", ',"', "1"]
PARSERS = {
    "a name": (checked_name, "a", "", []),
    "a game": (load_written, "hue(", "=1)", ["size=6,", "a,"]),
    "an inline board": (load_written, "movers(board=custom:", ")", [";a1:1", "%41"]),
    "a hue position": (HUE.parse, "", " L 8888888 0", ["R1", "./"]),
    "a movers position": (MOVERS.parse, "s,s,s,s s,s s,s,s,s s,s ", " - DM -", ["a1:a2,"]),
    "a hue move": (HUE.start().play, "", "", []),
    "a movers move": (MOVERS.start().with_roll("63").play, "1", "", ["-d4-c4"]),
    "a roll": (MOVERS.start().with_roll, "", "", []),
    "a player": (lambda text: player_named(HUE, text), "bot:", "", []),
    "seats": (lambda text: parse_seating(HUE, [text]), "", "", ["L=human,"]),
    "a board file": (lambda text: inline_form_of_file(text.encode()), "", "a=1", BOARD_SHAPES),
    "a board's table": (lambda text: inline_form_of_file(text.encode()), "[", "a]", ["a."]),
    "a record": (read_record, '[Game "hue"]\n', "", RECORD_SHAPES),
    "a record's head": (read_record, "", '\n[Game "hue"]', RECORD_SHAPES),
    "a record's move": (read_record, '[Game "movers"] 63 1-d4-c4 ', "", RECORD_SHAPES),
    "a marked move": (read_record, '[Game "hue"] R@c4 ', "", RECORD_SHAPES),
    "a sign-off": (read_record, '[Game "hue"] R@c4\n\nBye ', '\n[Game "hue"]', RECORD_SHAPES),
    "a record's tag": (read_record, '[Game "hue"][Light "', '"]', []),
    "what is pasted": (lambda text: read_study(text.encode(), HUE.start()), "", "", []),
}


def repeated(shape, size):
    """To about this many bytes. A `#` in the shape is numbered."""
    times = size // len(shape.encode())
    return "".join(shape.replace("#", str(n)) if len(shape) > 1 else shape for n in range(times))


def seconds_for(parse, text):
    began = time.process_time()
    with suppress(pipworks.PipworksError):
        parse(text)
    return time.process_time() - began


def grows_too_fast(parse, small, large):
    for _ in range(3):  # A busy machine may slow one try, but a quadratic parser fails them all.
        slow = seconds_for(parse, large)
        if slow < NOTICEABLE_SECONDS or slow < MOST_GROWTH * seconds_for(parse, small):
            return False
    return True


def main():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    rng = random.Random(1)
    for name, (parse, head, tail, own) in PARSERS.items():
        drawn = ["".join(rng.choices(PIECES, k=rng.randint(1, 3))) for _ in range(15)]
        for shape in [ACCENTS, " ", *own, *drawn]:
            small, large = (head + repeated(shape, size) + tail for size in (SIZE, 10 * SIZE))
            if grows_too_fast(parse, small, large):
                print(f"{name}: {shape!a}")


if __name__ == "__main__":
    main()
