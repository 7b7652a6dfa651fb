"""All that the coach says. "You" is the team whose move is judged."""

from pipworks.core.language import tr

NAMES = {
    "your piece": tr("your piece on {place}"),
    "your Builder": tr("your Builder on {place}"),
    "their piece": tr("{rival}'s piece on {place}"),
    "their waiting piece": tr("{rival}'s piece {number} in its notch"),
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
    "capture": tr("This lets {prey} go, when a capture would make it start again."),
    "exposure": tr(
        "This leaves a piece on {place}, within reach of {hunter}: {rival} has {worse} to capture "
        "it."
    ),
    "exposure, beside": tr(
        "This leaves a piece on {place}, right beside {hunter}: {rival} has {worse} to capture it."
    ),
    "exposure, shares": tr(
        "This leaves a piece on {place}, where {rival}'s Builder can step out and back in: {rival} "
        "has {worse} to capture it."
    ),
    "aim": tr(
        "This threatens too little: next turn your Builders have {worse} to capture a piece."
    ),
    "pursuit": tr("This leaves no Builder near {prey}."),
    "own homing": tr(
        "This leaves you poorly placed to finish: next turn you have {worse} to bring a piece home."
    ),
    "own homing, stops short": tr(
        "This stops on {place}, which is not beside the centre, so next turn you have {worse} to "
        "bring a piece home."
    ),
    "own homing, leaves ring": tr(
        "This moves {piece} away from its hexagon beside the centre, so next turn you have {worse} "
        "to bring a piece home."
    ),
    "own homing, moves best": tr(
        "This moves {piece}, which had your best chance of going home, so next turn you have "
        "{worse} to bring a piece home."
    ),
    "own advancing": tr(
        "This leaves you too few good rolls: next turn you have {worse} to bring a piece nearer "
        "home."
    ),
    "own steps": tr("This is too slow: your pieces are still {worse} from home in all."),
    "own steps, no nearer": tr(
        "This brings no piece nearer the centre: yours are still {worse} from home in all."
    ),
    "their homing": tr(
        "This makes it easy for {rival} to finish: next turn they have {worse} to bring a piece "
        "home."
    ),
    "their advancing": tr(
        "This leaves {rival} free to run: next turn they have {worse} to bring a piece nearer home."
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
    "leave bridge, home": tr(
        "This brings a piece home, but builds no bridge for the pieces that have yet to follow it."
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

SECOND_FAULTS = {
    "no bridge": tr("It also builds no bridge."),
    "no wall": tr("It also builds no wall."),
    "wrong piece": tr("Another piece had more use for this roll."),
}
"""One may follow any of `FAULTS`."""

_YOU_WOULD_HAVE = tr("After {move}, you would have {better}.")
_THEY_WOULD_HAVE = tr("After {move}, they would have {better}.")
_WAS_BETTER = tr("{move} was better.")

REMEDIES = {
    "win": tr("{move} would end the game."),
    "home": tr("{move} would make it safe for good."),
    "capture": tr("{move} would send that piece back to its notch."),
    "capture, passing": tr(
        "{move} would take that piece on the way, as a Builder captures in every hexagon that it "
        "enters."
    ),
    "exposure": tr("After {move}, {rival} would have {better} to capture that piece."),
    "exposure, stays": tr(
        "Leave that piece where it was, and {rival} has {better} to capture it: {move} is the "
        "safer way to play this roll."
    ),
    "aim": _THEY_WOULD_HAVE,
    "pursuit": tr("{move} would keep one near it."),
    "own homing": _YOU_WOULD_HAVE,
    "own advancing": _YOU_WOULD_HAVE,
    "own steps": tr("{move} would cut that to {better}."),
    "their homing": _THEY_WOULD_HAVE,
    "their advancing": _THEY_WOULD_HAVE,
    "their steps": tr("After {move}, they would be {better} away."),
    "enter": tr("{move} was the better use of this roll."),
    "leave bridge": _WAS_BETTER,
    "leave bridge, same": tr(
        "Move to the same hexagon, but build a bridge between {first} and {second} on the way."
    ),
    "leave wall, same": tr(
        "Move to the same hexagon, but build a wall between {first} and {second} on the way."
    ),
    "break wall": tr("{move} would open that way again."),
    "leave wall": _WAS_BETTER,
    "break bridge": tr("{move} would take that short cut away."),
    "break wall, unwisely": _WAS_BETTER,
    "leave bridge, unwisely": _WAS_BETTER,
    "leave wall, unwisely": _WAS_BETTER,
    "break bridge, unwisely": _WAS_BETTER,
}
"""What the better move would do. One follows each of `FAULTS`, where it may be given away."""

LESSONS = {
    "ring": tr(
        "Head for the hexagons beside the centre, and wait there: each has its own rolls that lead "
        "home."
    ),
    "stay": tr(
        "When a piece is well placed, leave it there, and spend the roll on something else."
    ),
    "enter": tr("Bring in new pieces early, as each one on the board adds rolls that help you."),
    "nearest": tr("Try the roll with each piece, and see which gets furthest towards the centre."),
    "onward": tr(
        "Before you stop on a hexagon, see which numbers lead on from it towards the centre."
    ),
    "at a bridge": tr(
        "Stop at the end of a bridge, where a piece can play its next roll from either end."
    ),
    "leave bridge": tr(
        "A piece can play its roll from either end of a bridge, so build one on your way in "
        "whenever you can."
    ),
    "bridge inwards": tr("A bridge helps most where it leads to a hexagon beside the centre."),
    "bridge first": tr(
        "While other pieces have far to go, a bridge on their way can be worth more than one piece "
        "at home."
    ),
    "break wall": tr("It is worth a turn to break a wall that stands in your pieces' way."),
    "leave wall": tr(
        "Whenever you can, build a wall across the way that the other team's pieces will take to "
        "the centre."
    ),
    "break bridge": tr("It is worth a turn to break a bridge that the other team needs."),
    "whose": tr("Ask whose pieces will cross a gap before you change it."),
    "keep away": tr(
        "Keep your pieces at least two hexagons from a Builder, where few rolls reach them."
    ),
    "look": tr("Before you stop on a hexagon, see which numbers would lead a Builder there."),
    "beside": tr(
        "When you cannot capture, stop right beside a piece, where the most rolls reach it."
    ),
    "stay beside": tr(
        "When a Builder stands beside a piece, leave it there, and spend the roll on something "
        "else."
    ),
    "aim": tr("Before you stop on a hexagon, see which numbers lead from it to a piece."),
    "pursue": tr(
        "Keep a Builder within two hexagons of each of the other team's pieces, wherever you can."
    ),
}
"""The rule of thumb behind a remedy, for the next game."""

MERITS = {
    "win": tr("This brings your last piece home, and wins."),
    "home": tr("This brings a piece home, where it is safe for good."),
    "capture": tr("This captures {prey}, which must then start again from the notch."),
    "exposure": tr("This keeps a piece out of reach: {better} can capture it, instead of {worse}."),
    "aim": tr(
        "This puts your Builders in range: {better} would let them capture next turn, instead of "
        "{worse}."
    ),
    "pursuit": tr("This keeps a Builder near {prey}, ready to hunt it."),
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
