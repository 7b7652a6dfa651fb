import re
from fractions import Fraction

from tests.coach.claims import Forms

SENTENCES, DEEDS, COUNTS = Forms(), Forms(), Forms()
AT, MOVE = "[a-i][1-9]", r"(?:[1-4](?:[-=x][a-i][1-9])+|pass)"
OTHER = rf"({MOVE}|another move)"
NUMBER = r"(?:about |less than )?\d+"
ROLLS = rf"(no roll|{NUMBER} rolls? in 36)"
BARE = rf"(none|{NUMBER}(?: in 36)?)"
MARKING = rf"(?:leaves a|breaks the) (?:bridge|wall) between {AT} and {AT}"
SEATS = ("DM", "LB", "LM", "DB")


def places(position, seat):
    return str(position).split()[SEATS.index(seat)].split(",")


def markers(position, kind):
    return set(str(position).split()[4 + (kind == "wall")].split(","))


def centre(position):
    return position.game.terrain.centre


def mover(said, whose="your"):
    return (said.position.seat if whose == "your" else whose)[0] + "M"


def hunter(seat):
    return "LB" if seat == "DM" else "DB"


def odds(position, seat, happens):
    """In 36ths: that a seat, were it to roll, has a move after which something is so."""
    unrolled = position.game.parse(" ".join([*str(position).split()[:6], seat, "-"]))
    total = Fraction()
    for roll, chance in unrolled.rolls():
        rolled = unrolled.with_roll(roll)
        if any(happens(rolled.play(move)) for move in rolled.moves()):
            total += Fraction(round(216 * chance), 6)
    return total


def assert_number(words, truth):
    if words in ("no roll", "none"):
        assert truth == 0
    elif words.startswith("less than 1"):
        assert 0 < truth < 1
    elif words.startswith("about"):
        assert abs(int(words.split()[1]) - truth) <= (0.5 if truth < 35 else 0.9)
    else:
        assert int(words.split()[0]) == truth


def steps(position, seat):
    """For each piece, by relaxing every crossing until nothing changes."""
    terrain, bridges, walls = (
        position.game.terrain,
        *(markers(position, k) for k in ("bridge", "wall")),
    )
    known, last = dict.fromkeys(terrain.crossings, 999) | {terrain.centre: 0}, None
    while known != last:
        last = dict(known)
        for place, beside in terrain.crossings.items():
            for target, crossing in beside.items():
                if crossing.gap in bridges or (crossing.costs and crossing.gap not in walls):
                    known[place] = min(known[place], known[target] + (crossing.gap not in bridges))
    first = 0 if seat == "DM" else 6
    return lambda after: [known[after.place_of(first + piece)] for piece in range(4)]


def hit_odds(position, seat, number, place):
    assert places(position, seat)[int(number) - 1] == place
    return odds(position, hunter(seat), lambda after: places(after, seat)[int(number) - 1] == "s")


# Each count gives the number that it states, and a way to measure that in any position.


@COUNTS(r"(your|Light's|Dark's) pieces are (\d+) steps? from home in all")
def _(said, whose, number):
    return number, lambda position: sum(steps(position, mover(said, whose))(position))


@COUNTS(rf"{ROLLS} can bring one of (your|Light's|Dark's) pieces (nearer )?home")
def _(said, number, whose, is_nearer):
    seat = mover(said, whose)

    def measure(position):
        distance, home = steps(position, seat), places(position, seat).count(centre(position))
        if is_nearer:
            now = sum(distance(position))
            return odds(position, seat, lambda after: sum(distance(after)) < now)
        return odds(position, seat, lambda after: places(after, seat).count(centre(after)) > home)

    return number, measure


@COUNTS(rf"{ROLLS} would let your Builders hit a piece where it stands")
def _(said, number):
    prey = "LM" if mover(said) == "DM" else "DM"
    return number, lambda position: odds(
        position, hunter(prey), lambda after: places(after, prey) != places(position, prey)
    )


def assert_counts(said, count, position, bare, other):
    number, measure = COUNTS.check(count, said)
    assert_number(number, measure(position))
    assert_number(bare, measure(other))


@DEEDS(r"brings piece (\d) home(, and wins)?")
def _(said, after, number, wins):
    was, now = (places(each, mover(said))[int(number) - 1] for each in (said.position, after))
    assert was != now == centre(after)
    assert bool(wins) == bool(after.result)


@DEEDS(rf"hits (?:only )?(Light's|Dark's) (piece \d on {AT}(?:(?:,| and) piece \d on {AT})*)")
def _(said, after, whose, pieces):
    was, now = (places(each, mover(said, whose)) for each in (said.position, after))
    sent_back = [(str(n + 1), was[n]) for n in range(4) if was[n] != now[n] == "s"]
    assert sent_back == re.findall(rf"(\d) on ({AT})", pieces)


@DEEDS(rf"(leaves a|breaks (?:a|the)) (bridge|wall)(?: between ({AT}) and ({AT}))?")
def _(said, after, deed, kind, *ends):
    was, now = markers(said.position, kind), markers(after, kind)
    (gap,) = (now - was if deed == "leaves a" else was - now) - {"-"}
    assert ends in ((None, None), tuple(gap.split(":")))


@SENTENCES(
    rf"On ({AT}) your piece (\d) can be hit by {ROLLS}(?:; (?:on ({AT}), after ({MOVE}), by "
    rf"({NUMBER})|({MOVE}) (brings it home|leaves it in its notch)))?\."
)
def _(said, place, piece, number, elsewhere, other, instead, safe_move, safe):
    seat = mover(said)
    assert_number(number, hit_odds(said.played[1], seat, piece, place))
    assert "s" in [places(each, seat)[int(piece) - 1] for each in said.played[2:]]
    if other:
        assert_number(instead, hit_odds(said.instead(other)[1], seat, piece, elsewhere))
    if safe:
        after = said.instead(safe_move)[1]
        assert places(after, seat)[int(piece) - 1] == (centre(after) if "home" in safe else "s")


@SENTENCES(
    rf"This moves your piece (\d) on ({AT}), where {ROLLS} can hit it, "
    rf"to ({AT}), where {BARE} can\."
)
def _(said, piece, place, number, target, now):
    assert_number(number, hit_odds(said.position, mover(said), piece, place))
    assert_number(now, hit_odds(said.played[1], mover(said), piece, target))


@SENTENCES(rf"This avoids ({MOVE}), after which {ROLLS} can hit your piece (\d) on ({AT})\.")
def _(said, other, number, piece, place):
    assert_number(number, hit_odds(said.instead(other)[1], mover(said), piece, place))


@SENTENCES(
    rf"(?:After this,|This ({MARKING}): now) (.*?)(?:; {OTHER} makes it|, where it was) {BARE}\."
)
def _(said, marking, count, other, bare):
    if marking:
        DEEDS.check(marking, said, said.played[1])
    assert_counts(
        said, count, said.played[1], bare, said.instead(other)[1] if other else said.position
    )


@SENTENCES(rf"This misses ({MOVE}), which ({MARKING}): then (.*), not {BARE}\.")
def _(said, other, marking, count, bare):
    DEEDS.check(marking, said, said.instead(other)[1])
    assert_counts(said, count, said.instead(other)[1], bare, said.played[1])


@SENTENCES(rf"This (?:misses ({MOVE}), which|(hits only .*), where ({MOVE})) (.*)\.")
def _(said, missed, own, other, deed):
    if own:
        DEEDS.check(own, said, said.played[1])
    DEEDS.check(deed, said, said.instead(missed or other)[1])


@SENTENCES(r"This misses a (?:better )?move that (.*)\.")
def _(said, deed):
    (before, after, *_), own = said.other, mover(said)
    prey = "LM" if own == "DM" else "DM"
    if deed == "brings a piece home":
        assert places(after, own).count(centre(after)) > places(before, own).count(centre(after))
    elif deed == "hits a piece":
        assert places(after, prey).count("s") > places(before, prey).count("s")
    else:
        DEEDS.check(deed, said, after)


@SENTENCES(r"This (.*)\.")
def _(said, deed):
    DEEDS.check(deed, said, said.played[1])


def check_threat(position, text):
    own = position.seat[0] + "M"
    if found := re.fullmatch(
        rf"The \w+ Builder can hit your piece (\d) on ({AT}) with {ROLLS}\.", text
    ):
        assert_number(found[3], hit_odds(position, own, found[1], found[2]))
    else:
        team, number = re.fullmatch(rf"(\w+) can bring a piece home with {ROLLS}\.", text).groups()
        seat, home = team[0] + "M", centre(position)
        count = places(position, seat).count(home)
        assert seat != own
        assert_number(number, odds(position, seat, lambda a: places(a, seat).count(home) > count))
