"""All that the coach says. "You" is the player whose move is judged.

A blank is a name or a number. Dice are named as they stand before the move, as the page shows them.
"""

from pipworks.core.language import tr

NAMES = {
    "your fighter": tr("your {die} on {square}"),
    "their fighter": tr("{rival}'s {die} on {square}"),
    "your influence": tr("your influence die on {square}"),
    "their influence": tr("{rival}'s influence die on {square}"),
    "the influence": tr("the influence die on {square}"),
    "played": tr("the die that you move to {square}"),
    "placed": tr("the new die on {square}"),
    "planted": tr("the new violet on {square}"),
    "two": tr("{first} and {second}"),
    "place R": tr("placing a red die on {square}"),
    "place O": tr("placing an orange die on {square}"),
    "place Y": tr("placing a yellow die on {square}"),
    "place G": tr("placing a green die on {square}"),
    "place B": tr("placing a blue die on {square}"),
    "place I": tr("placing an indigo die on {square}"),
    "place V": tr("placing a violet on {square}"),
    "promote": tr("promoting {die}"),
    "step": tr("moving {die} to {square}"),
    "step and promote": tr("moving {die} to {square} with a promotion"),
    "take": tr("taking {victim} with {die}"),
    "take own": tr("giving up {victim} to put {die} in its place"),
    "blast": tr("blasting with {die}"),
    "pass": tr("passing"),
}

_VIOLET_ABROAD = tr(
    "Instead, {move} would claim a violet before {rival} does: nobody controls that square yet, "
    "but one more of your spheres over it makes the violet yours."
)
_PLANTS_ABROAD = tr(
    "This claims a violet before {rival} does: nobody controls {square} yet, but one more of your "
    "spheres over it makes the violet yours."
)

MERITS = {
    "win": tr("This takes {die}, and wins the game."),
    "forced win": tr(
        "This wins by force, whatever {rival} does: in the moves that follow, {die} is the next to "
        "fall."
    ),
    "forced too": tr("It wins by force, whatever {rival} does."),
    "take": tr("This takes {die}, so {rival} has one die fewer to fight with."),
    "take caster": tr("This takes {die}, and {rival} loses its sphere for good."),
    "take frozen": tr("This takes {die} while it is frozen, before {rival} can win control of it."),
    "flee": tr("This moves {die} out of reach of {attacker}, which could take it."),
    "toughen": tr("This makes {die} too strong for {attacker}, which could take it."),
    "shield": tr("This shields {die}: {attacker} cannot jump over a die to take it."),
    "disarm": tr(
        "This saves {die} by freezing {attacker}: {rival} loses the lead in spheres over it, and "
        "cannot move it."
    ),
    "strike": tr("This saves {die} by removing {attacker} first."),
    "gain": tr("This wins you control of {die}, so that it fights for you."),
    "gain violet": tr("This wins you control of {die}, so that its sphere counts for you."),
    "freeze": tr("This freezes {die}: the spheres over it are now tied, so {rival} cannot use it."),
    "pin": tr("This freezes {die} by tying the spheres over it, so it cannot escape {attacker}."),
    "cover": tr(
        "This tips the spheres over {die} your way, and whoever has more of them controls it."
    ),
    "guard": tr("This strengthens your hold on {die}, by improving your count of spheres over it."),
    "outgrow": tr("This makes {attacker} strong enough to take {die} next turn."),
    "aim": tr(
        "This brings {die} within reach of your die, which can take it once it has enough pips."
    ),
    "attack": tr("This threatens to take {die} next turn, with {attacker}."),
    "fork": tr("This attacks {die} at once, and one move will hardly save both."),
    "prepare": tr("This prepares to capture {die}: step through the next moves to see how."),
    "violet": tr(
        "This places a violet on {square}, for one more sphere. Both players race for the violets, "
        "and the pool is down to {count}."
    ),
    "last violet": tr(
        "This places the last violet on {square}, so you get its sphere and {rival} does not."
    ),
    "violet, abroad": _PLANTS_ABROAD,
    "last violet, abroad": _PLANTS_ABROAD,
    "advance": tr(
        "This brings {die} nearer the middle, where its sphere covers more of the fight."
    ),
    "grow": tr(
        "This widens the sphere of {die}, and spheres decide who controls the coloured dice."
    ),
    "block": tr("This puts a die on {square}, in the way of {die}, which cannot capture it."),
    "spoil": tr(
        "This fills {square} before {rival} can place a violet there, out of reach of your spheres."
    ),
    "free pip": tr("This moves {die} and gains a pip for it in the same turn."),
    "wait": tr(
        "This is a waiting move with {die}: every die stays in the same hands, and {rival} has to "
        "move."
    ),
}
"""Of a hint, or of a puzzle's answer."""

REMEDIES = {
    "win": tr("{move} would win the game at once."),
    "win it": tr("Take it with {attacker}, and you win."),
    "forced win": tr("{move} would win by force, whatever {rival} does."),
    "take": tr("Instead, {move} would leave {rival} a die short."),
    "take caster": tr("Instead, {move} would cost {rival} a sphere for good."),
    "take frozen": tr("Instead, {move} would remove a die that {rival} might win control of."),
    "take it": tr("Take it at once with {attacker}."),
    "flee": tr("Meanwhile {attacker} threatens {die}, and {move} would get it out of reach."),
    "flee it": tr("{move} would get it out of reach."),
    "toughen": tr(
        "Meanwhile {attacker} threatens {die}, and {move} would make it too strong to take."
    ),
    "toughen it": tr("{move} would make it too strong for that attacker."),
    "shield": tr("Meanwhile {attacker} threatens {die}, and {move} would block the way."),
    "shield it": tr("{move} would shield it, since a sliding die cannot jump."),
    "shield it, abroad": tr(
        "{move} would shield it, since a sliding die cannot jump: you may place a die on any empty "
        "square, and a 1 is cheap to lose."
    ),
    "disarm": tr(
        "Meanwhile {attacker} threatens {die}, and {move} would freeze the attacker by ending "
        "{rival}'s lead in spheres over it."
    ),
    "disarm it": tr(
        "{move} would freeze the attacker: {rival} would no longer have more spheres over it than "
        "you, and so could not move it."
    ),
    "strike": tr("Meanwhile {attacker} threatens {die}, and {move} would end the threat."),
    "save": tr("Instead, {move} would keep {die} safe."),
    "strike it": tr("Strike first: {move} would end the threat."),
    "gain": tr("Instead, {move} would give you more spheres over {die}, and make it yours."),
    "gain violet": tr("Instead, {move} would win you control of {die}, and its sphere with it."),
    "gain it": tr("{move} would make it yours, by giving you more spheres over it than {rival}."),
    "freeze": tr(
        "Instead, {move} would tie the spheres over {die}, and freeze it so that {rival} cannot "
        "use it."
    ),
    "freeze early": tr(
        "Instead, {move} would tie the spheres over {die}, and so freeze it before it can grow."
    ),
    "spread": tr("Instead, {move} would spread your influence further into {rival}'s."),
    "freeze it": tr("{move} would tie the spheres over it, and on a tie nobody can use a die."),
    "pin": tr(
        "Instead, {move} would tie the spheres over {die}, and freeze it so that it cannot escape "
        "{attacker}."
    ),
    "pin it": tr("{move} would tie the spheres over it, so that it cannot escape {attacker}."),
    "cover": tr(
        "Instead, {move} would tip the spheres over {die} your way, in the fight to control it."
    ),
    "cover it": tr("{move} would tip the count of spheres over it your way."),
    "guard": tr(
        "Instead, {move} would strengthen your hold on {die}, by improving your count of spheres "
        "over it."
    ),
    "outgrow": tr("Instead, {move} would make it strong enough to take {die}."),
    "outgrow it": tr("One more pip would make {attacker} strong enough to take it."),
    "aim": tr(
        "Instead, {move} would bring {die} within its reach, to be taken once your die has enough "
        "pips."
    ),
    "attack": tr("Instead, {move} would threaten to take {die} next turn."),
    "attack it": tr("{move} would threaten to take it next turn."),
    "fork": tr("Instead, {move} would attack {die} at once."),
    "prepare": tr("Instead, {move} would prepare to capture {die}, as the next moves show."),
    "violet": tr(
        "Instead, {move} would give you one more sphere: take your share of the violets before "
        "{rival} does."
    ),
    "violet, safe": tr(
        "Instead, {move} would give you one more sphere, on a square that {rival}'s spheres do not "
        "reach: take your share of the violets before {rival} does."
    ),
    "last violet": tr("Instead, {move} would give you the last violet, and one more sphere."),
    "plant it": tr("Place one now on {square}, before {rival} takes the rest."),
    "plant it, abroad": tr(
        "Place one now on {square}: nobody controls that square yet, but one more of your spheres "
        "over it makes the violet yours."
    ),
    "violet, abroad": _VIOLET_ABROAD,
    "last violet, abroad": _VIOLET_ABROAD,
    "plant the last, abroad": _VIOLET_ABROAD,
    "plant safely": tr("{move} was safer, as no sphere of {rival}'s reaches there."),
    "plant the last": tr("Place it on {square}, before {rival} can take it."),
    "advance": tr(
        "Instead, {move} would bring its sphere nearer the middle, where it covers more."
    ),
    "grow": tr("Instead, {move} would widen its sphere and make it harder to take."),
    "block": tr(
        "Instead, {move} would stop {die} from stepping towards the middle, as an influence die "
        "cannot capture."
    ),
    "block, abroad": tr(
        "Instead, {move} would stop {die} from stepping towards the middle: an influence die "
        "cannot capture, so any die blocks it, whoever controls that die."
    ),
    "block it": tr("{move} would stop it, since an influence die cannot capture."),
    "spoil": tr(
        "Instead, {move} would deny {rival} a safe square for a violet: one that is placed on the "
        "rim, beyond your spheres, is a sphere that you can hardly win."
    ),
    "free pip": tr("Instead, {move} would gain a step and a pip in one turn."),
    "free pip it": tr("Make the same move, and promote the die as well."),
    "unpromoted": tr(
        "Make the same move without the promotion: do not strengthen a die that you are about to "
        "lose control of."
    ),
    "wait": tr("Instead, {move} would wait, and keep every die in the same hands."),
    "better": tr("{move} was better."),
    "better to count": tr("Count the spheres as your move would leave them: {move} was better."),
    "better to foresee": tr(
        "Keep a spare sphere over the dice that you rely on: {move} was better."
    ),
    "better to shield": tr("Leave {shield} where it is, to shield that die."),
    "better to look": tr(
        "See what can reach a square before you put a die there: {move} was better."
    ),
}
"""What the better move would do. One follows each of `FAULTS`, where it may be given away."""

FAULTS = {
    "misses win": tr("This misses a chance to end the game by taking {die}."),
    "misses forced win": tr("This misses a sure win, by letting {die} escape."),
    "slower win": tr("This still wins, but there is a quicker way to take {die} and finish."),
    "loses": tr("This lets {attacker} take {die}, and that loses the game."),
    "loses by force": tr("This lets {rival} force a win, starting by {reply}."),
    "ends": tr("This ends the game without winning it, when you could play on."),
    "ignores": tr("This leaves {die} under attack: {attacker} can take it next turn."),
    "ignores, for nothing": tr("This lets {attacker} take {die}, and you get nothing back for it."),
    "ignores, for a fighter": tr(
        "This spends the turn on a die that has no sphere, and leaves a threat unanswered: "
        "{attacker} can take {die}."
    ),
    "ignores, for a new fighter": tr(
        "This places a die that has no sphere, and leaves a threat unanswered: {attacker} can take "
        "{die}."
    ),
    "walks in": tr("This brings {die} within reach of {attacker}, which can take it next turn."),
    "walks in, for nothing": tr(
        "This brings {die} within reach of {attacker}, which can take it, and you get nothing back."
    ),
    "unshields": tr(
        "This opens a line for {attacker}, which can now slide along it and take {die}."
    ),
    "thaws": tr("This gives {rival} control of {attacker}, which can then take {die}."),
    "changes sides": tr(
        "This moves your die to {square}, inside {rival}'s influence, so it changes sides and can "
        "take {die}."
    ),
    "changes sides, capturing": tr(
        "This captures on {square}, but {rival} controls that square, so your capturing die "
        "changes sides and can take {die}."
    ),
    "strays, capturing": tr(
        "This captures with {die}, but it lands outside your influence and stops being yours."
    ),
    "destroys": tr("This destroys {die}, which was working for you."),
    "strays": tr("This moves {die} to a square that you do not control, so it stops being yours."),
    "lets go": tr(
        "This gives up control of {die}: you no longer have more spheres over it than {rival}."
    ),
    "hands over": tr("This hands {die} to {rival}, who now has more spheres over it than you."),
    "allows gain": tr("This lets {rival} win control of {die} by {reply}, and use it against you."),
    "allows freeze": tr(
        "This lets {rival} freeze {die} by {reply}: with the spheres over it tied, you cannot use "
        "it."
    ),
    "allows attack": tr("This lets {rival} attack {die} by {reply}, and it is then hard to save."),
    "allows outgrowing": tr(
        "This lets {rival} promote {attacker}, which is then strong enough to take {die}."
    ),
    "misses capture": tr("This passes up the chance to capture {die}, and be a die ahead."),
    "misses caster": tr(
        "This passes up the chance to capture {die}, which would cost {rival} a sphere for good."
    ),
    "moves instead": tr(
        "This moves a fighter to an empty square, when you could capture {die} instead."
    ),
    "promotes instead": tr("This only promotes a die, when you could capture {die} instead."),
    "places instead": tr("This places a new die, when you could capture {die} instead."),
    "steps instead": tr("This moves an influence die, when you could capture {die} instead."),
    "takes instead": tr("This takes another die, when you could capture {die} instead."),
    "misses gain": tr(
        "This passes up the chance to win control of {die}, which would then work for you."
    ),
    "misses freeze": tr("This leaves {rival} free to use {die}, when you could freeze it."),
    "misses attack": tr("This passes up the chance to attack {die}."),
    "no cover": tr(
        "This does nothing in the fight for {die}, which obeys whoever has more spheres over it."
    ),
    "no violet": tr(
        "This places no violet, though both players are racing for them: each is one more sphere, "
        "and the pool has only {count}."
    ),
    "could wait": tr(
        "This spends a turn on a die that could wait, while the race for violets cannot: each is "
        "one more sphere, and the pool has only {count} for both players."
    ),
    "not the last violet": tr(
        "This leaves the last violet in the pool to {rival}, and with it one more sphere."
    ),
    "violet in reach": tr(
        "This places a violet on {square}, inside {rival}'s spheres, where {rival} can fight you "
        "for it."
    ),
    "stray violet": tr(
        "This places a violet on {square}, where you do not control it, so its sphere does not "
        "count for you."
    ),
    "no sphere": tr(
        "This does not grow your spheres, and they decide who controls every coloured die."
    ),
    "trains fighter": tr(
        "This spends a turn on {die}, but captures nothing and adds nothing to your spheres."
    ),
    "promotes fighter": tr(
        "This promotes {die}, but that die has no sphere, so your influence does not grow."
    ),
    "idle fighter": tr("This spends a turn on {die} without taking or threatening anything new."),
    "idle pip": tr("This promotes {die}, but the extra pip threatens nothing new."),
    "new fighter": tr(
        "This spends a turn on a new die on {square}, which has no sphere and is too weak to "
        "matter yet."
    ),
    "home fighter": tr(
        "This places a die on {square}, inside your influence, where it adds no sphere and blocks "
        "none of {rival}'s influence dice."
    ),
    "unowned": tr(
        "This places a die on {square}, outside your influence, where it is not yours and blocks "
        "none of {rival}'s influence dice."
    ),
    "gift": tr(
        "This gives a die away: {rival} controls {square}, and a die there blocks none of "
        "{rival}'s influence dice."
    ),
    "edge fighter": tr(
        "This spends a turn on a new die at the edge, on {square}, where it is too weak to matter "
        "and has no sphere."
    ),
    "no pip": tr("This moves {die} without promoting it, though the pip comes free with the step."),
    "wrong die": tr("This spends the turn on {die}, which could have waited."),
    "wrong die, take": tr("This spends the turn on {die}, when you could capture {prize}."),
    "wrong use, take": tr("This gives {die} something else to do, when it could capture {prize}."),
    "wrong die, gain": tr("This spends the turn on {die}, when you could win control of {prize}."),
    "wrong die, violet": tr(
        "This spends the turn on {die}, which can wait, while the violets in the pool can run out."
    ),
    "no step": tr(
        "This promotes {die} without moving it, though a die can step and gain its pip in one turn."
    ),
    "retreats": tr(
        "This takes {die} away from the middle, so its sphere covers less of the fight."
    ),
    "steps back": tr(
        "This moves {die} back towards your own side, and pulls its sphere back with it."
    ),
    "stays back": tr(
        "This brings no influence die nearer the middle, and whoever gets there first controls "
        "more of the board."
    ),
    "back pip": tr(
        "This promotes {die} at the edge, where much of its sphere falls off the board."
    ),
    "shuts in": tr(
        "This puts a die without a sphere on {square}, and so bars the way of {die} to the middle."
    ),
    "allows advance": tr(
        "This lets {die} step forward to {square}, and push its sphere towards you."
    ),
}

SECOND_FAULTS = {
    "no threat": tr("It also makes no capture and no new threat."),
    "no block": tr("It also blocks none of {rival}'s influence dice."),
}
"""One may follow any of `FAULTS`."""

THREATS = {
    "take": tr("{attacker} can take {die}."),
    "blast": tr("{attacker} can blast {die}."),
    "control": tr("{rival} can win control of {die} by {reply}."),
}
