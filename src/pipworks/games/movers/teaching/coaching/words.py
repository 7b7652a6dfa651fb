"""All that the coach says. "You" is the team whose move is judged."""

from pipworks.core.language import tr

NAMES = {
    "your piece": tr("your piece on {place}"),
    "your Builder": tr("your Builder on {place}"),
    "their piece": tr("{rival}'s piece on {place}"),
    "their waiting Builder": tr("{rival}'s Builder {number} in its notch"),
    "their Builder": tr("{rival}'s Builder on {place}"),
    "waiting piece": tr("your piece {number} from its notch"),
    "waiting Builder": tr("your Builder {number} from its notch"),
    "move": tr("moving {piece} to {place}"),
    "move home": tr("moving {piece} to the centre"),
    "move back": tr("moving {piece} out and back"),
    "leave bridge": tr("moving {piece} to {place} with a bridge between {first} and {second}"),
    "leave wall": tr("moving {piece} to {place} with a wall between {first} and {second}"),
    "leave bridge, back": tr(
        "moving {piece} out and back with a bridge between {first} and {second}"
    ),
    "leave wall, back": tr("moving {piece} out and back with a wall between {first} and {second}"),
    "break bridge": tr("breaking the bridge between {first} and {second}"),
    "break wall": tr("breaking the wall between {first} and {second}"),
    "pass": tr("passing"),
}

FAULTS = {
    "win": tr("This misses a chance to bring your last piece home and win."),
    "home": tr("This passes up a chance to bring a piece home, and few rolls give you one."),
    "home, unmarked": tr(
        "This passes up a chance to bring a piece home, and opens no way for your pieces either."
    ),
    "capture": tr("This lets {prey} go, when a capture would make it start again."),
    "exposure": tr(
        "This leaves {piece} within reach of {hunter}: {rival} can capture it with {worse}."
    ),
    "aim": tr("This leaves your Builders out of range: next turn they can capture with {worse}."),
    "own homing": tr(
        "This leaves you poorly placed to finish: next turn you can bring a piece home with "
        "{worse}."
    ),
    "own homing, leaves ring": tr(
        "This moves {piece} away from its hexagon beside the centre, so next turn you can bring a "
        "piece home with {worse}."
    ),
    "own homing, moves best": tr(
        "This moves {piece}, which had your best chance of going home, so next turn you can bring "
        "a piece home with {worse}."
    ),
    "own advancing": tr(
        "This costs you good rolls: next turn you can bring a piece nearer home with {worse}."
    ),
    "own steps": tr("This is too slow: your pieces are still {worse} from home in all."),
    "their homing": tr(
        "This makes it easy for {rival} to finish: next turn they can bring a piece home with "
        "{worse}."
    ),
    "their advancing": tr(
        "This leaves {rival} free to run: next turn they can bring a piece nearer home with "
        "{worse}."
    ),
    "their steps": tr(
        "This leaves {rival} a short way: their pieces are {worse} from home in all."
    ),
    "enter": tr(
        "This brings in no new piece, and each piece on the board gives you more good rolls."
    ),
    "leave bridge": tr(
        "This builds no bridge, though your pieces could cross one for free from now on."
    ),
    "break wall": tr("This leaves a wall standing that your Mover cannot cross."),
    "leave wall": tr("This builds no wall, though one would bar {rival}'s pieces from now on."),
    "break bridge": tr("This leaves a bridge standing that {rival}'s pieces can cross for free."),
    "break wall, unwisely": tr(
        "This breaks the wall between {first} and {second}, which was holding up {rival}'s pieces."
    ),
    "leave bridge, unwisely": tr(
        "This builds a bridge between {first} and {second}, which helps {rival}'s pieces on their "
        "way home."
    ),
    "leave wall, unwisely": tr(
        "This builds a wall between {first} and {second}, which bars your own pieces on their way "
        "home."
    ),
    "break bridge, unwisely": tr(
        "This breaks the bridge between {first} and {second}, which your own pieces need on their "
        "way home."
    ),
}

_BY_THE_BRIDGE = tr(
    "After {move}, you could do so with {better}, because a piece crosses that bridge for free and "
    "can play the roll from either end."
)

REMEDIES = {
    "win": tr("{move} would end the game."),
    "home": tr("{move} would make it safe for good."),
    "capture": tr("{move} would send it back to its notch."),
    "exposure": tr(
        "After {move}, it could be captured with {better}: before you stop, see which numbers "
        "would lead a Builder there."
    ),
    "exposure, stays": tr(
        "Leave that piece where it was, and {rival} can capture it with {better}: {move} is the "
        "safer way to play this roll."
    ),
    "aim": tr(
        "After {move}, they could capture with {better}: stop where many numbers lead to a piece."
    ),
    "own homing": tr("After {move}, you could do so with {better}."),
    "own advancing": tr("After {move}, you could do so with {better}."),
    "own steps": tr("{move} would cut that to {better}."),
    "own homing, ring": tr(
        "After {move}, you could do so with {better}, because your pieces would stand on more of "
        "the hexagons beside the centre."
    ),
    "own homing, stays": tr(
        "Leave that piece where it was, and play another: after {move}, you could bring one home "
        "with {better}."
    ),
    "own homing, bridge": _BY_THE_BRIDGE,
    "own advancing, bridge": _BY_THE_BRIDGE,
    "own steps, bridge": tr("{move} would cut that to {better}, because a bridge costs no step."),
    "their homing": tr("After {move}, they could do so with {better}."),
    "their advancing": tr("After {move}, they could do so with {better}."),
    "their steps": tr("After {move}, they would be {better} away."),
    "enter": tr("{move} was the better use of this roll."),
    "leave bridge": tr("{move} would open a lasting way."),
    "leave bridge, same": tr(
        "Move to the same hexagon, but build a bridge between {first} and {second} on the way."
    ),
    "leave wall, same": tr(
        "Move to the same hexagon, but build a wall between {first} and {second} on the way."
    ),
    "break wall": tr("{move} would open that way again."),
    "leave wall": tr("{move} would close that way."),
    "break bridge": tr("{move} would close that way."),
    "break wall, unwisely": tr(
        "Ask whose pieces will cross a gap before you change it: {move} was better."
    ),
    "leave bridge, unwisely": tr(
        "Ask whose pieces will cross a gap before you change it: {move} was better."
    ),
    "leave wall, unwisely": tr(
        "Ask whose pieces will cross a gap before you change it: {move} was better."
    ),
    "break bridge, unwisely": tr(
        "Ask whose pieces will cross a gap before you change it: {move} was better."
    ),
}
"""What the better move would do. One follows each of `FAULTS`, where it may be given away."""

MERITS = {
    "win": tr("This brings your last piece home, and wins."),
    "home": tr("This brings a piece home, where it is safe for good."),
    "capture": tr("This captures {prey}, which must then start again from the notch."),
    "exposure": tr("This keeps a piece out of reach: {better} can capture it, instead of {worse}."),
    "aim": tr(
        "This puts your Builders in range: {better} would let them capture next turn, instead of "
        "{worse}."
    ),
    "own homing": tr(
        "This prepares the last step: {better} can bring a piece home next turn, instead of "
        "{worse}."
    ),
    "own advancing": tr(
        "This gives you more good rolls: {better} can bring a piece nearer home, instead of "
        "{worse}."
    ),
    "own steps": tr(
        "This gains ground in the race: your pieces are {better} from home in all, instead of "
        "{worse}."
    ),
    "their homing": tr(
        "This shuts {rival} out: {better} can bring one of their pieces home, instead of {worse}."
    ),
    "their advancing": tr(
        "This slows {rival} down: {better} can bring one of their pieces nearer home, instead of "
        "{worse}."
    ),
    "their steps": tr(
        "This lengthens {rival}'s way: their pieces are {better} from home in all, instead of "
        "{worse}."
    ),
    "enter": tr(
        "This brings in a new piece, and each piece on the board gives you more good rolls."
    ),
    "leave bridge": tr(
        "This builds a bridge between {first} and {second}, which your pieces can cross for free "
        "from now on."
    ),
    "break wall": tr(
        "This breaks the wall between {first} and {second}, so your Mover can cross there again."
    ),
    "leave wall": tr(
        "This builds a wall between {first} and {second}, which {rival}'s pieces cannot cross."
    ),
    "break bridge": tr(
        "This breaks the bridge between {first} and {second}, so {rival}'s pieces no longer cross "
        "there for free."
    ),
}
"""Of a hint, or of a puzzle's answer: beside the position as it stood, or else a worse move."""

THREATS = {
    "home": tr("{rival} can bring a piece home with {rolls}."),
    "capture": tr("{rival} can capture {piece} with {rolls}."),
}
