"""Movers & Builders, gathered for the rest of Pipworks."""

from pipworks.core.contracts.display import Display, Risks
from pipworks.core.contracts.kit import Kit
from pipworks.core.contracts.narration import Narration, wins
from pipworks.core.contracts.notation import Dice
from pipworks.core.contracts.presets import Preset
from pipworks.core.language import tr
from pipworks.games.movers.display.artwork import artwork
from pipworks.games.movers.display.diagram import diagram
from pipworks.games.movers.display.editing import BOARD_EDITOR, EDITOR
from pipworks.games.movers.display.effects import CUES, effects
from pipworks.games.movers.display.explanations import risks
from pipworks.games.movers.display.scene import arrangement, choice, scene, standing
from pipworks.games.movers.engine.levels import COMPUTER
from pipworks.games.movers.engine.usage import LAB
from pipworks.games.movers.rules.board_checks import warnings
from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.moves import NOTATION
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.rolls import LIKE_A_ROLL, ROLLS, roll_showing
from pipworks.games.movers.rules.seats import SEAT_NAMES, SEATS
from pipworks.games.movers.teaching.coaching import COACHING
from pipworks.games.movers.teaching.guide import GUIDE
from pipworks.games.movers.teaching.puzzles import PUZZLING
from pipworks.games.movers.teaching.rulebook import BOOK

MOVERS = Kit[Movers, MoversPosition](
    rules=Movers,
    notation=NOTATION,
    narration=Narration(
        seat_names=SEAT_NAMES,
        effects=effects,
        standing=standing,
        endings=wins("all home", tr("{team} wins with all four pieces home")),
    ),
    display=Display(
        artwork=artwork,
        arrangement=arrangement,
        scene=scene,
        choice=choice,
        diagram=diagram,
        cues=CUES,
        seat_symbols={seat: f"seat-{seat}" for seat in SEATS},
        symbol_reach=33,
        risks=Risks(risks, none=tr("No Mover piece is out on the board to be hit.")),
    ),
    guide=GUIDE,
    dice=Dice(
        roll_showing=roll_showing,
        roll=LIKE_A_ROLL,
        in_words=lambda roll: ROLLS[roll].in_words(),
        pending=lambda position: str(position.roll) if position.roll else None,
    ),
    presets=[
        Preset(
            "movers-short",
            tr("Short game"),
            "movers(crossing=either,building=any,head_start=true)",
            tr("You can nearly always move, and build after any move. It takes half the turns."),
        ),
        Preset(
            "movers-tuned",
            tr("Tuned game"),
            "movers(board=large,crossing=either,captures=landing,building=any,head_start=true)",
            tr("You can nearly always move, and walls and bridges decide the race."),
            retired=True,
        ),
    ],
    computer=COMPUTER,
    coaching=COACHING,
    lab=LAB,
    book=BOOK,
    puzzles=PUZZLING,
    editor=EDITOR,
    board_editor=BOARD_EDITOR,
    warnings=warnings,
    usual_turns=lambda game: 45 if game.options["building"] == "any" else 95,
)
