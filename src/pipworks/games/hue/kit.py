"""In-Hue-Ence, gathered for the rest of Pipworks."""

from pipworks.core.contracts.display import Display
from pipworks.core.contracts.kit import Kit
from pipworks.core.contracts.narration import Narration
from pipworks.core.contracts.presets import Preset
from pipworks.core.language import tr
from pipworks.games.hue.display.artwork import artwork
from pipworks.games.hue.display.diagram import diagram
from pipworks.games.hue.display.editing import EDITOR
from pipworks.games.hue.display.effects import CUES, effects
from pipworks.games.hue.display.endings import CAUSES, ENDINGS
from pipworks.games.hue.display.scene import arrangement, choice, scene, standing
from pipworks.games.hue.engine.levels import COMPUTER
from pipworks.games.hue.engine.usage import LAB
from pipworks.games.hue.rules.dice import NAMES, SEATS
from pipworks.games.hue.rules.game import Hue
from pipworks.games.hue.rules.moves import NOTATION
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.teaching.coaching import COACHING
from pipworks.games.hue.teaching.guide import GUIDE
from pipworks.games.hue.teaching.puzzles import PUZZLING
from pipworks.games.hue.teaching.rulebook import BOOK

HUE = Kit[Hue, HuePosition](
    rules=Hue,
    notation=NOTATION,
    narration=Narration(
        seat_names={seat: NAMES[seat] for seat in SEATS},
        effects=effects,
        standing=standing,
        endings=ENDINGS,
        causes=CAUSES,
    ),
    display=Display(
        artwork=artwork,
        arrangement=arrangement,
        scene=scene,
        choice=choice,
        diagram=diagram,
        cues=CUES,
        seat_symbols={seat: f"die-{seat}1" for seat in SEATS},
        symbol_reach=50,
    ),
    guide=GUIDE,
    presets=[
        Preset(
            "hue-short",
            tr("Short game"),
            "hue(size=6,start_pips=4,lose_at=2)",
            tr("The spheres start larger, and taking two influence dice wins."),
        ),
        Preset(
            "hue-quick",
            tr("Quick game"),
            "hue(size=6,start_pips=2,promotion=before,influence_control=majority,pool=5,"
            "lose_at=3,head_start=true)",
            tr("The first to take an influence die wins, in less than half the turns."),
            retired=True,
        ),
    ],
    computer=COMPUTER,
    coaching=COACHING,
    lab=LAB,
    book=BOOK,
    puzzles=PUZZLING,
    editor=EDITOR,
    usual_turns=lambda game: (
        250 if game.options["size"] != 6 else 60 if game.options["start_pips"] == 4 else 90
    ),
)
