"""What a game's rules have that its lessons did not teach, in a line or two."""

from pipworks.core.game import Game
from pipworks.core.language import joined, tr
from pipworks.games import kit_of, load_written

_MOST_LETTERS = 200
"""What a phone has room for beside the board. Past it, each rule is only named."""


def unlike_the_lessons(game: Game) -> str:
    """One sentence with every difference, the weightiest first. Empty if there is none."""
    kit = kit_of(game)
    taught, clauses = load_written(kit.guide.first_game), kit.guide.contrasts
    labels = {
        option.name: option.wording(game.options[option.name]).label
        for option in kit.options
        if option.write(game.options[option.name]) != option.write(taught.options[option.name])
    }
    if not labels or not kit.guide.lessons:
        return ""
    names = [name for name in dict.fromkeys([*clauses, *labels]) if name in labels]
    *most, last = (clauses[name](game) if name in clauses else labels[name] for name in names)
    words = tr("{clauses}, and {last}", clauses=joined(most, ", "), last=last) if most else last
    if len(words) <= _MOST_LETTERS:
        return tr("Unlike in the lessons, {differences}.", differences=words)
    return tr("Unlike in the lessons: {rules}.", rules=joined(map(labels.get, names), "; "))
