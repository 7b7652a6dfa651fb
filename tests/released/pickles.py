"""One value of each public kind, as users keep them in pickles."""

import pipworks
from pipworks.envs.encoding import Encoding
from tests.support.games import SHUFFLED, random_record


def values():
    hue = pipworks.load("hue(size=6,distance=king)")
    movers = pipworks.load("movers", board=SHUFFLED, crossing="either")
    fight = hue.parse("....D1./..D2.../..R2.../.B2O3.../.L2..../..L2L3.. L 7788788 0")
    stuck = pipworks.load("hue(size=6,influence_moves=false)").parse(
        "D6...../....../....../....../....../L6..... L 0000000 0"
    )
    rolled = movers.start().with_roll("63")
    return {
        "games": [hue, movers],
        "positions": [fight, rolled],
        "moves": [sorted(each.moves(), key=str) for each in (fight, stuck, rolled)],
        "board": movers.options["board"],
        "result": pipworks.Result("light", "elimination"),
        "step": pipworks.Step("move", "R@c4", "a comment"),
        "hint": pipworks.Hint(min(fight.moves(), key=str), 0.5),
        "turn": pipworks.ReviewedTurn(1, "L", "light", None, "R@c4", 0.4, 0.1, "B@c2", 0.0),
        "puzzle": pipworks.Puzzle(fight, ("c2+",), 900, ("quiet",), (("b2+",),)),
        "totals": pipworks.RandomGames(3, 300, 1, 1, 1, 0),
        "record": random_record(movers, seed=1, moves=8),
        "bot": pipworks.Bot("club", seed=1),
        "encoding": Encoding(hue),
    }
