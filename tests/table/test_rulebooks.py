"""Each figure is a real position, and shows what its caption says under any house rule."""

import pytest

import pipworks
from pipworks.games import KITS
from pipworks.printing.edition import edition_for
from pipworks.printing.figures import drawn
from tests.support.games import one_option_changed, short_id

GAMES = [*one_option_changed(), pipworks.load("movers(crossing=enter,captures=landing)")]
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


UNDER_HOUSE_RULES = {
    ("own_captures", False, "orange"): [".....D1/....../...Y1../.R3.G3../....../.L3L3..."],
    ("captures", "landing", "capture"): ["s,s,s,s s,s b2,s,s,s a2,s - -"],
    ("crossing", "enter", "singly"): ["e1,s,s,s s,s s,s,s,s s,s - -"] * 2,
    ("crossing", "enter", "sum"): ["d2,s,s,s s,s s,s,s,s s,s - -"],
    ("crossing", "enter", "entering"): ["s,s,e1,s s,s s,s,s,s s,s - -"],
}


def figures_of(game):
    return {figure.key: figure for figure in edition_for(game).figures}


def position_of(figure):
    game = pipworks.load(figure.game)
    return game.parse(figure.position) if figure.position else game.start()


@pytest.mark.parametrize("game", GAMES, ids=short_id)
def test_each_figures_moves_are_legal_and_lead_where_it_says(game):
    keys = [figure.key for figure in edition_for(game).figures]
    assert keys == list(figures_of(pipworks.load(game.name)))
    wanted = {key: texts for (name, key), texts in AFTERWARDS.items() if name == game.name}
    for (option, value, key), texts in UNDER_HOUSE_RULES.items():
        if game.options.get(option) == value:
            wanted[key] = texts
    for key, figure in figures_of(game).items():
        position, turn_fields = position_of(figure), 3 if game.name == "hue" else 2
        reached = [str(position.play(m)).rsplit(" ", turn_fields)[0] for m in figure.moves.split()]
        assert position.result is None
        assert reached == wanted.get(key, reached), key


@pytest.mark.parametrize("name", KITS)
def test_a_figure_that_plays_its_move_is_drawn_twice(name):
    for figure in figures_of(pipworks.load(name)).values():
        assert len(drawn(figure)) == 1 + figure.plays_them


@pytest.mark.parametrize("game", [each for each in GAMES if each.name == "hue"], ids=short_id)
def test_a_colours_arrows_reach_all_its_moves_and_no_more(game):
    for figure in map(figures_of(game).get, ("yellow", "blue", "indigo")):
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


@pytest.mark.parametrize("distance", ["steps", "king"])
def test_control_in_the_figures_is_as_their_captions_say(distance):
    def control(position):
        dice = position.dice().items()
        return [position.explain(square) for square, die in sorted(dice) if die.kind not in "LD"]

    figures = figures_of(pipworks.load("hue", distance=distance))
    assert control(position_of(figures["contested"])) == [
        "Light controls c3, 2 spheres to 1",
        "nobody controls e3, with 1 sphere each",
    ]
    violets = position_of(figures["violets"])
    assert [words[:5] for words in control(violets)] == ["Light"] * 3
    for left, gone in enumerate(("V2V2", "V2.") if distance == "steps" else ("V1", "V2")):
        without = str(violets).replace(gone, "." + gone[2:], 1)
        assert sum("nobody" in words for words in control(violets.game.parse(without))) == 2 - left


@pytest.mark.parametrize(("name", "letter"), [("hue", "H"), ("movers", "M")])
def test_the_appendix_has_every_ruling_and_names_every_house_rule(name, letter):
    kit = KITS[name]
    assert [each.code for each in kit.require_book().rulings] == [
        f"{letter}{n}" for n in range(1, 13)
    ]
    named = " ".join(each.option for each in kit.require_book().rulings)
    assert [each.name for each in kit.options if each.name not in named] == []
