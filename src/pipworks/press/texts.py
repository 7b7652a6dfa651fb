"""Words that the rulebook has in every form."""

from pipworks.core.contracts.book import Ruling
from pipworks.core.game import Game
from pipworks.core.options import Wording, changed
from pipworks.core.text import counted
from pipworks.games import kit_of

APPENDIX = "Appendix: the original, and our rulings"
RULING_COLUMNS = ("No.", "The original says", "We rule", "Because", "House rule")


def ruling_cells(ruling: Ruling) -> tuple[str, ...]:
    return ruling.code, ruling.original, ruling.ruled, ruling.reason, ruling.option


def house_rules(game: Game) -> list[Wording]:
    """For each option that differs from its default."""
    own = changed(kit_of(game).options, game.options)
    return [option.wording(game.options[option.name]) for option in own]


def variant(game: Game, most_letters: int) -> str:
    """The house rules by name or, where that is too long, by number."""
    labels = [label for label, _ in house_rules(game)]
    named = ", ".join(labels)
    return named if len(named) <= most_letters else counted(len(labels), "house rule")
