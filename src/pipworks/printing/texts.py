"""Words that the rulebook has in every form."""

from pipworks.core.contracts.book import Ruling
from pipworks.core.game import Game
from pipworks.core.language import tr, tr_as
from pipworks.games import preset_of

APPENDIX = tr("Appendix: the original, and our rulings")
STRATEGY, OPENINGS = tr("Strategy"), tr("Sound openings")
RULING_COLUMNS = (
    tr_as("number", "No."),
    tr("The original says"),
    tr("We rule"),
    tr("Because"),
    tr("House rule"),
)


def file_name(game: Game) -> str:
    return f"{(preset_of(game) or game).name}.pdf"


def ruling_cells(ruling: Ruling) -> tuple[str, ...]:
    return ruling.code, ruling.original, ruling.ruled, ruling.reason, ruling.option
