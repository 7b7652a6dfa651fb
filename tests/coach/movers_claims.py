"""What each sentence about Movers & Builders means, as a question about any legal move."""

import re
from fractions import Fraction

from pipworks.games.movers.teaching.coaching import words
from tests.coach.claims import Move, read, spots_in

WORDS = words
SEATS = ("DM", "LB", "LM", "DB")


def places(position, seat):
    return str(position).split()[SEATS.index(seat)].split(",")


def markers(position, kind):
    return set(str(position).split()[4 + (kind == "wall")].split(","))


def centre(position):
    return position.game.terrain.centre


def mover(m, whose="own"):
    return m.before.seat[0] + "M" if whose == "own" else "LM" if mover(m) == "DM" else "DM"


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


def is_about(words, truth):
    words = words.lower()
    if words == "no roll":
        return truth == 0
    if words == "only a rare double":
        return 0 < truth < 1
    if words.startswith("about"):
        return abs(int(words.split()[1]) - truth) <= (0.5 if truth < 35 else 0.9)
    return int(words.split()[0]) == truth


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


def at_home(position, seat):
    return places(position, seat).count(centre(position))


def homing(position, seat):
    return odds(position, seat, lambda after: at_home(after, seat) > at_home(position, seat))


def advancing(position, seat):
    distance = steps(position, seat)
    return odds(position, seat, lambda after: sum(distance(after)) < sum(distance(position)))


def captures(position, seat, piece=None):
    def others(each):
        return places(each, seat) if piece is None else places(each, seat)[piece]

    return odds(position, hunter(seat), lambda after: others(after) != others(position))


def counter(key, m, piece=None):
    """How to count, in any position, what a sentence counts."""
    whose, _, what = key.partition(" ")
    seat = mover(m, "own" if whose in ("own", "exposure") else "their")
    if what == "steps":
        return lambda position: sum(steps(position, seat)(position))
    if what:
        return lambda position: {"homing": homing, "advancing": advancing}[what](position, seat)
    return lambda position: captures(position, seat, piece)


def of_degree(key):
    """A move shares it if its count is no better than that of the move played."""
    is_more_worse = key in ("exposure", "own steps", "their homing", "their advancing")

    def check(m, said, played):
        piece = None
        if key == "exposure":
            piece = places(played.after, mover(m)).index(said.place)
        count = counter(key, m, piece)
        assert m is not played or is_about(said.worse, count(m.after))
        if m.after.result:
            return False
        found, worse = count(m.after), count(played.after)
        return found >= worse if is_more_worse else found <= worse

    return check


def comes_home(m, *_):
    return at_home(m.after, mover(m)) > at_home(m.before, mover(m))


def takes(m, said):
    place, prey = spots_in(said.prey)[0], mover(m, "their")
    return places(m.after, prey).count(place) < places(m.before, prey).count(place)


def enters(m, *_):
    return places(m.after, mover(m)).count("s") < places(m.before, mover(m)).count("s")


def marks(key):
    deed, kind = key.split()

    def check(m, *_):
        was, now = markers(m.before, kind), markers(m.after, kind)
        return (now - was if deed == "leave" else was - now) - {"-"}

    return check


def marks_that_gap(key):
    return lambda m, said, _: marks(key)(m) == {f"{said.first}:{said.second}"}


def moves_away(is_so):
    def check(m, said, played):
        was = places(m.before, mover(m))
        piece = int(played.text[0]) - 1
        now = places(m.after, mover(m))[piece]
        if m is played:
            assert [was[piece]] == spots_in(said.piece)
            assert is_so(m, piece, was[piece], now)
        return of_degree("own homing")(m, said, played) and now != was[piece]

    return check


def leaves_ring(m, _, was, now):
    return was in ring(m) and now not in ring(m)


def had_the_best_chance(m, piece, *_):
    def chance(each):
        was = places(m.before, mover(m))[each]
        return odds(m.before, mover(m), lambda p: was != places(p, mover(m))[each] == centre(p))

    return chance(piece) == max(map(chance, range(4)))


def stop(m):
    """Where the piece that plays then stands."""
    return "" if m.text == "pass" else places(m.after, m.before.seat)[int(m.text[0]) - 1]


def ring(m):
    return m.before.game.terrain.crossings[centre(m.before)]


def spots(position, seat):
    """As `places`, with each notch by its name."""
    first = (0, 4, 6, 10)[SEATS.index(seat)]
    return [position.place_of(first + piece) for piece in range(len(places(position, seat)))]


def apart(position, one, others):
    """In hexagons, from a place to the nearest of some others."""
    crossings, reached, count = position.game.terrain.crossings, {one}, 0
    while reached.isdisjoint(others):
        reached |= {b for a in reached for b in crossings[a]} | {
            a for a in crossings if not reached.isdisjoint(crossings[a])
        }
        count += 1
    return count


def from_builders(m, said):
    """How far the piece that a sentence names then stands from the nearest."""
    prey = mover(m, "their")
    if not (at := spots_in(said.prey)):
        at = [spots(m.before, prey)[int(re.search(r"\d", said.prey)[0]) - 1]]
    return apart(m.after, at[0], spots(m.after, hunter(prey)))


def lags(m, said, played):
    assert from_builders(played, said) > 2
    return not m.after.result and from_builders(m, said) >= from_builders(played, said)


def caused(check, is_so):
    """The sentence also says how the move played came by its fault."""

    def both(m, said, played):
        assert m is not played or is_so(m, said)
        return check(m, said, played)

    return both


def builders_at(distance):
    return lambda m, said: any(
        apart(m.after, said.place, [at]) == distance for at in spots(m.after, hunter(mover(m)))
    )


def is_no_nearer(m, _):
    was, now = (sum(steps(each, mover(m))(each)) for each in (m.before, m.after))
    return now >= was


MARKINGS = ("leave bridge", "leave wall", "break bridge", "break wall")
COUNTED = ["exposure", "aim"]
COUNTED += [
    f"{who} {what}" for who in ("own", "their") for what in ("homing", "advancing", "steps")
]
DEEDS = {
    "win": lambda m, _: m.after.result,
    "home": comes_home,
    "capture": takes,
    "enter": enters,
    **{key: marks(key) for key in MARKINGS},
}
FAULTS = {
    **{key: lambda m, said, _, does=does: not does(m, said) for key, does in DEEDS.items()},
    **{key: of_degree(key) for key in COUNTED},
    "pursuit": lags,
    "exposure, beside": caused(of_degree("exposure"), builders_at(1)),
    "exposure, shares": caused(of_degree("exposure"), builders_at(0)),
    "own steps, no nearer": caused(of_degree("own steps"), is_no_nearer),
    "own homing, stops short": caused(
        of_degree("own homing"), lambda m, said: said.place == stop(m) not in ring(m)
    ),
    "own homing, leaves ring": moves_away(leaves_ring),
    "own homing, moves best": moves_away(had_the_best_chance),
    "leave bridge, home": caused(lambda m, *_: not marks("leave bridge")(m), comes_home),
    **{f"{key}, unwisely": marks_that_gap(key) for key in MARKINGS},
}
SECOND_FAULTS = {
    **dict.fromkeys(["no bridge", "no wall"], lambda m, _: not re.search("[x=]", m.text)),
    "wrong piece": lambda m, played: m.text[0] == played.text[0],
}


def is_beside_prey(m, builders):
    prey = {*places(m.after, mover(m, "their"))} - {"s", centre(m.after)}
    return any(apart(m.after, one, [other]) == 1 for one in builders for other in prey)


def ends_of(gaps):
    return {end for gap in gaps for end in gap.split(":")}


def keeps_away(m, _):
    is_out = m.text != "pass" and stop(m) not in ("s", centre(m.after))
    return not is_out or apart(m.after, stop(m), spots(m.after, hunter(mover(m)))) > 1


def leaves_it(m, played):
    return places(m.after, m.before.seat)[int(played.text[0]) - 1] != stop(played)


LESSONS = {
    **dict.fromkeys(["nearest", "onward", "whose", "look", "aim", "pursue"], lambda *_: True),
    **{key: marks(key) for key in MARKINGS},
    "ring": lambda m, _: stop(m) in ring(m),
    "stay": leaves_it,
    "enter": enters,
    "at a bridge": lambda m, _: stop(m) in ends_of(markers(m.before, "bridge")),
    "bridge inwards": lambda m, _: ends_of(marks("leave bridge")(m)) & {*ring(m)},
    "bridge first": lambda m, played: marks("leave bridge")(m) and comes_home(played),
    "keep away": keeps_away,
    "beside": lambda m, _: is_beside_prey(m, [stop(m)]),
    "stay beside": lambda m, _: is_beside_prey(m, spots(m.after, m.before.seat)),
}
"""Whether the better move follows a lesson. Those that only say what to look at, any move does."""


def has_merit(key, said, m):
    if key.endswith("unwisely"):
        return True  # It only names the move.
    key, _, cause = key.partition(", ")
    if cause == "same":
        return marks_that_gap(key)(m, said, None)
    if cause == "passing" and stop(m) == spots_in(said.prey)[0]:
        return False
    if key in DEEDS:
        return DEEDS[key](m, said)
    if key == "pursuit":
        return from_builders(m, said) <= 2
    pieces = range(4) if key == "exposure" else [None]
    return any(is_about(said.better, counter(key, m, piece)(m.after)) for piece in pieces)


def assert_names(text, *moves):
    m = moves[0]
    for whose, kind, place in re.findall(r"(\w+)(?:'s)? (piece|Builder) on (\w\d)", text):
        team = m.before.seat if whose.lower() in ("your", "a") else whose
        seat = team[0] + "MB"[kind == "Builder"]
        assert place in places(m.before, seat) + places(m.after, seat)


def assert_move(phrase, m):
    if m.text != "pass":
        was = places(m.before, m.before.seat)[int(m.text[0]) - 1]
        assert {*spots_in(phrase)} <= {was, *re.findall(r"[a-i]\d", m.text)}
        assert ("between" in phrase) == bool(re.search("[x=]", m.text))


def check_threat(position, text):
    ((key, said),), turn = read(text, words.THREATS), Move(position, "")
    if key == "home":
        assert is_about(said.rolls, homing(position, mover(turn, "their")))
    else:
        piece = places(position, mover(turn)).index(spots_in(said.piece)[0])
        assert is_about(said.rolls, captures(position, mover(turn), piece))
