"""Words that the rulebook has in every form."""

from pipworks.core.contracts.book import Ruling
from pipworks.core.game import Game
from pipworks.core.options import changed, shown
from pipworks.games import kit_of

APPENDIX = "Appendix: the original, and our rulings"
RULING_COLUMNS = ("No.", "The original says", "We rule", "Because", "House rule")


def ruling_cells(ruling: Ruling) -> tuple[str, ...]:
    return ruling.code, ruling.original, ruling.ruled, ruling.reason, ruling.option


def house_rules(game: Game) -> list[tuple[str, str]]:
    """Each option that differs from its default, with its value, and what it means."""
    return [
        (
            f"{each.name.replace('_', ' ').capitalize()}: {shown(game.options[each.name])}",
            each.meaning,
        )
        for each in changed(kit_of(game).options, game.options)
    ]
