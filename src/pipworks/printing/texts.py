"""Words that the rulebook has in every form."""

from pipworks.core.contracts.book import Ruling
from pipworks.core.game import Game
from pipworks.games import preset_of

APPENDIX = "Appendix: the original, and our rulings"
STRATEGY = "Strategy"
RULING_COLUMNS = ("No.", "The original says", "We rule", "Because", "House rule")


def file_name(game: Game) -> str:
    return f"{(preset_of(game) or game).name}.pdf"


def ruling_cells(ruling: Ruling) -> tuple[str, ...]:
    return ruling.code, ruling.original, ruling.ruled, ruling.reason, ruling.option
