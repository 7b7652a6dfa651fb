"""Random annotated games, and the many ways in which people write them down."""

import re
import textwrap

import pipworks
from pipworks.records.steps import GLYPHS

GAMES = ["hue", "hue(size=6)", "movers", "movers(first=light)"]
REMARKS = [
    "good",
    "see [game 3]",
    "chance > 0.5",
    "R@c4 was better",
    "1-0 soon",
    "50 % :-)",
    "a; b",
]
MARKS = ["!", "?", "!!", "?!", "±", "+-", "-+", "=", "+=", "∞", "#", "$140", "N"]
TITLES = ["Round 7", "Club night, 3 May", "2. The rematch", "Light against Dark", "2026-05-03"]
SIGN_OFFS = ["Sent from my phone", "Cheers,\nAda", "-- \nAda, 12 High Street"]
RESULTS = {
    "light": ["light", "Light wins", "Dark resigns", "1-0", "1:0", "1 - 0", "1.0-0.0"],
    "dark": ["DARK", "Result: dark", "Dark won by resignation", "0-1", "0 : 1"],
    None: ["draw", "Draw agreed", "½-½", "1/2", "0.5-0.5", "0,5:0,5", "½"],
}


def outline(record):
    """All that a record says, but for its introduction and where its comments' lines break."""

    def line(steps):
        return [(s.text, s.comment.split(), s.marks, list(map(line, s.variations))) for s in steps]

    return str(record.game), line(record.steps), record.result, record.tags


def grown(record, rng, steps, depth):
    for _ in range(steps):
        if record.result:
            break
        if rolls := record.position.rolls():
            record.roll(rng.choice(rolls)[0])
        else:
            record.play(rng.choice(record.position.moves()))
        if rng.random() < 0.15 * bool(depth):
            record.mark(rng.choice(MARKS))
        if rng.random() < 0.15:
            record.comment(rng.choice(REMARKS))
        while rng.random() < 0.2 * (depth > 1):
            record.add_variation(grown(record.variation(), rng, rng.randint(1, 4), depth - 1))
    return record


def study(rng, depth=3):
    """With a depth of 0 it has neither marks nor variations."""
    record = grown(pipworks.Record(pipworks.load(rng.choice(GAMES))), rng, rng.randint(1, 9), depth)
    record.tags["Light"] = rng.choice(["Ada", "Zoë O'Neill"])
    if not record.result and rng.random() < 0.5:
        draws = [None] * (record.game.name == "hue")
        winner = rng.choice(["light", "dark", *draws])
        record.stop(winner, "resignation" if winner else "agreement")
    return record


def _spelled(step, rng):
    if step.kind == "roll":
        return rng.choice(["", "", "-"]).join([step.text[0], step.text[1:]])
    spaced = re.sub(r"(?<=.)[-@=](?=.)", r" \g<0> ", step.text)
    return rng.choice([step.text, step.text, step.text.lower(), spaced, step.text.replace("-", "")])


def _words(steps, rng, numbering):
    glyphs = {sign: glyph for glyph, sign in GLYPHS.items()}
    for number, step in enumerate(steps, 1):
        if step.kind == "roll" or steps[0].kind != "roll":
            yield numbering.format(number)
        yield _spelled(step, rng)
        for kind, text, line in step.notes:
            if line:
                yield f"({' '.join(_words(line, rng, numbering.strip(')') and '{}.')).strip()})"
            else:
                yield (
                    rng.choice([text, glyphs.get(text, text)]) if kind == "mark" else f"{{{text}}}"
                )


def _typed(record, rng):
    tags = re.findall(r"\[.*\]", str(record).split("\n\n")[0])
    words = list(filter(None, _words(record.steps, rng, rng.choice(["", "{}.", "{}...", "{})"]))))
    if record.result and rng.random() < 0.7:
        is_plain = record.game.start().team == "light"
        spellings = [w for w in RESULTS[record.result.winner] if is_plain or w[0].isalpha()]
        words.append(rng.choice(spellings))
        tags = tags[: -rng.randint(0, 1) or None]
    gaps = [" "] * 8 + ["\n", "\n\n", "\n% checked\n"]
    moves = "".join(word + rng.choice(gaps) for word in words).strip()
    return "\n".join(tags) + rng.choice(["\n", "\n\n"]) + moves


def as_people_write(records, rng):
    """In ways that must all be read."""
    titled = [rng.choice(["", f"{rng.choice(TITLES)}\n\n"]) + _typed(each, rng) for each in records]
    text = "\n\n".join([*titled, *rng.choice([[], [rng.choice(SIGN_OFFS)]])])
    if rng.random() < 0.3:
        width = rng.randint(45, 70)
        lines = (textwrap.fill(line, width, break_long_words=False) for line in text.split("\n"))
        text = "\n".join(lines)
    if rng.random() < 0.2:
        text = textwrap.indent(text, "> ", lambda _: True)
    if rng.random() < 0.2:
        text = f"```\n{text}\n```"
    return text.replace("\n", rng.choice(["\n", "\r\n"]))


def mangled(text, rng):
    """In a way that may be refused, such as with a word of prose among the moves."""
    damage = rng.choice(
        ["\n\nand then ", "\n\nZ0 ", "\n\n-- ", "\n\n* ", "\n\n> ", "\n\n# ", "\n```"]
    )
    starts = [found.start() for found in re.finditer(r"(?m)^(?![\s>]*[\[%]).", text)]
    at = rng.choice(starts)
    return text[:at] + damage + text[at:]
