from pipworks.core import svg
from pipworks.core.contracts.display import (
    Arrangement,
    Artwork,
    Choice,
    Cue,
    Display,
    Scene,
    Spot,
    Sprite,
)
from pipworks.core.contracts.kit import Kit
from pipworks.core.contracts.narration import Effect, Narration, wins
from pipworks.core.contracts.notation import Dice, Notation
from pipworks.core.contracts.teaching import Guide
from tests.third_game.rules import FINISH, SEATS, Sprint, parse_move

CELL, SQUARES = 100, range(FINISH + 1)
NAMES = {"N": "North", "S": "South"}
RUNNERS = {
    f"runner-{seat}": svg.element("circle", r=30, fill=fill, stroke=svg.INK)
    for seat, fill in zip(SEATS, (svg.PAPER, svg.INK), strict=True)
}


def centres(flipped):
    return {
        f"{seat}{square}": (CELL * (square + 0.5), CELL * (0.5 + (lane == flipped)))
        for lane, seat in enumerate(SEATS)
        for square in SQUARES
    }


def artwork(game, flipped):
    square = svg.centred_rect(CELL, CELL, fill="#a99981", stroke=svg.INK)
    track = "".join(svg.moved(x, y, square) for x, y in centres(flipped).values())
    return Artwork(CELL * len(SQUARES), 2 * CELL, svg.symbols(RUNNERS), track)


def arrangement(position, flipped):
    at, places = centres(flipped), zip(SEATS, position.places, strict=True)
    return Arrangement([Sprite(s, f"runner-{s}", *at[f"{s}{place}"]) for s, place in places], at)


def route(position, move):
    return [f"{position.seat}{position.here + squares}" for squares in (0, move.squares)]


def choice(position, move):
    seat = position.seat
    return Choice(str(move), route(position, move), "Run", piece=seat, removes=[seat])


def scene(position):
    arranged = arrangement(position, False)
    spots = [Spot(key, *at, CELL, CELL, "square", key) for key, at in arranged.centres.items()]
    choices = [choice(position, move) for move in position.moves()]
    return Scene(arranged.sprites, spots, choices, "Pick your runner.")


def diagram(position):
    lanes = zip(SEATS, position.places, strict=True)
    return [[("." * place + seat + "." * (FINISH - place), "")] for seat, place in lanes]


SPRINT = Kit(
    rules=Sprint,
    notation=Notation(parse_move=parse_move, move="go[0-9]", place="[ns][0-7]"),
    narration=Narration(
        seat_names=NAMES,
        effects=lambda at, move: [
            Effect("ran", route(at, move), f"{NAMES[at.seat]} runs {move.squares}.", at.seat)
        ],
        standing=lambda at, seat: f"{FINISH - at.places[SEATS.index(seat)]} to go",
        endings=wins("finish", "{team} wins at the line"),
    ),
    display=Display(
        artwork=artwork,
        arrangement=arrangement,
        scene=scene,
        choice=choice,
        diagram=diagram,
        cues={"ran": Cue(sound="tap", motion="slide", preview="arrival")},
        seat_symbols={seat: f"runner-{seat}" for seat in SEATS},
        symbol_reach=33,
    ),
    guide=Guide(
        pitch="First to the line.",
        first_game="sprint",
        showcase="2 4 N 0",
        rules=[("A turn", "Run as far as the die shows, or one square.")],
        notation=[("go1", "run one square")],
    ),
    dice=Dice(
        roll_showing=lambda faces: f"d{next(faces)}",
        roll="d[0-9]",
        in_words=lambda roll: f"a {roll[1]}",
        pending=lambda position: f"d{position.roll}" if position.roll else None,
    ),
)
