"""Each figure is a real position, and shows what its caption says."""

import pytest

import pipworks
from pipworks.games import KITS
from pipworks.press.figures import drawn

FIGURES = {
    (name, each.key): each for name, kit in KITS.items() for each in kit.require_book().figures
}
AFTERWARDS = {
    ("hue", "capture"): [".B4..D1./....../....../....../....../.L1...."],
    ("hue", "orange"): [".....D1/....../...Y1../...G3../....../.L3L3..."],
    ("movers", "singly"): ["d3,s,s,s s,s s,s,s,s s,s - -"] * 2,
    ("movers", "sum"): ["e2,s,s,s s,s s,s,s,s s,s - -"],
    ("movers", "entering"): ["d4,s,s,s s,s s,s,s,s s,s - -", "s,s,e1,s s,s s,s,s,s s,s - -"],
    ("movers", "double"): ["s,s,s,s s,s c3,s,s,s s,s - -"],
    ("movers", "bridge"): ["d2,s,s,s s,s s,s,s,s s,s d2:e2 -"],
    ("movers", "wall"): ["s,s,s,s s,s s,s,s,s b2,s - a1:b2"],
    ("movers", "crossing"): ["c4,s,s,s s,s s,s,s,s s,s d2:e2 -"],
    ("movers", "centre"): ["c3,s,s,s s,s s,s,s,s s,s - -"],
    ("movers", "break"): ["e2,s,s,s s,s s,s,s,s s,s - -"],
    ("movers", "capture"): ["s,s,s,s s,s s,s,s,s a2,s - -"],
}


def position_of(figure):
    game = pipworks.load(figure.game)
    return game.parse(figure.position) if figure.position else game.start()


@pytest.mark.parametrize("key", FIGURES, ids="-".join)
def test_a_figures_moves_are_legal_and_lead_where_it_says(key):
    figure = FIGURES[key]
    position = position_of(figure)
    turn_fields = 3 if key[0] == "hue" else 2
    reached = [str(position.play(m)).rsplit(" ", turn_fields)[0] for m in figure.moves.split()]
    assert position.result is None
    assert reached == AFTERWARDS.get(key, reached)
    assert len(drawn(figure)) == 1 + figure.plays_them


@pytest.mark.parametrize("colour", ["yellow", "blue", "indigo"])
def test_a_colours_arrows_reach_all_its_moves_and_no_more(colour):
    figure = FIGURES["hue", colour]
    position = position_of(figure)
    legal = {str(m)[3:5] for m in position.moves() if str(m)[:3] in ("c3-", "c3x")}
    on_arrows = set()
    for move in figure.moves.split():
        across, up = ord(move[3]) - ord("c"), int(move[4]) - 3
        length = max(abs(across), abs(up))
        on_arrows |= {
            f"{chr(ord('c') + across * step // length)}{3 + up * step // length}"
            for step in range(1, length + 1)
        }
    assert on_arrows == legal


def test_control_in_the_figures_is_as_their_captions_say():
    contested, violets = (position_of(FIGURES["hue", key]) for key in ("contested", "violets"))
    assert {"c3+", "d4+", "e3+", "e5+"} & set(map(str, contested.moves())) == {"c3+"}
    assert {"d3+", "e3+", "e5+"} <= set(map(str, violets.moves()))
    without_the_first = violets.game.parse(str(violets).replace("...V2V2.", "....V2."))
    assert not {"e3+", "e5+"} & set(map(str, without_the_first.moves()))
    for move in ("c3+", "e3+"):
        with pytest.raises(pipworks.IllegalMoveError):
            contested.game.parse(str(contested).replace(" L ", " D ")).play(move)


@pytest.mark.parametrize(("name", "letter"), [("hue", "H"), ("movers", "M")])
def test_the_appendix_has_every_ruling_and_names_every_house_rule(name, letter):
    kit = KITS[name]
    assert [each.code for each in kit.require_book().rulings] == [
        f"{letter}{n}" for n in range(1, 13)
    ]
    named = " ".join(each.option for each in kit.require_book().rulings)
    assert [each.name for each in kit.options if each.name not in named] == []
