"""Each fact in a strategy figure's caption holds by the rules, and each principle won its match."""

import html
import re
from dataclasses import replace
from itertools import product

import pytest

import pipworks
from pipworks.app.errors import NotFoundError
from pipworks.app.rulebooks.pages import rulebook, strategy_guide
from pipworks.coach.reasons import against
from pipworks.coach.review import judge, review_steps
from pipworks.core.contracts.effort import Effort
from pipworks.games import KITS, kit_of
from pipworks.games.hue.rules.grid import SQUARES
from pipworks.printing.figures import drawn
from pipworks.printing.strategy import matches_in, strategy_for
from tests.support.games import one_option_changed, short_id, texts
from tests.support.paper import texts_of
from tools.strategy.__main__ import TRIALS
from tools.strategy.matches import Player, share_of

EFFORTS = {"hue": Effort(work=20_000), "movers": Effort(depth=2)}
PRINCIPLES = {
    each.key: (pipworks.load(kit.guide.first_game), each)
    for kit in KITS.values()
    for each in kit.book.strategy.principles
}


def shown(key):
    """The figure's position, and those after its good move and its tempting one."""
    game, principle = PRINCIPLES[key]
    position = game.parse(principle.position)
    return position, *map(position.play, principle.moves.split())


def says(key, *facts):
    return all(fact in PRINCIPLES[key][1].caption for fact in facts)


@pytest.mark.parametrize("key", PRINCIPLES)
def test_the_engine_finds_the_good_move_best_and_the_tempting_one_clearly_worse(key):
    (game, principle), (position, *_) = PRINCIPLES[key], shown(key)
    good, *tempting = map(kit_of(game).notation.parse_move, principle.moves.split())
    engine = kit_of(game).computer.engine()
    best, *others = engine.search(position, EFFORTS[game.name], 0, 1, *tempting)
    assert best.move == good
    assert [each.move for each in others if each.chance < best.chance - 0.02] == tempting


@pytest.mark.parametrize("key", PRINCIPLES)
def test_the_coach_agrees_with_each_figure_and_calls_its_plan_by_the_same_name(key):
    (game, principle), (position, *_) = PRINCIPLES[key], shown(key)
    good, *tempting = map(kit_of(game).notation.parse_move, principle.moves.split())
    assert kit_of(game).coaching.plans[key].name == principle.title
    assert pipworks.hints(position, 1)[0].move == good
    for rating in (500, 900, None):
        assert not judge(position, good, rating).label
    for move in tempting:
        assert judge(position, move).loss > 0.02
        assert against(position, move, good).topic == key


@pytest.mark.parametrize("opening", KITS["hue"].book.strategy.openings, ids=lambda each: each.key)
def test_the_coach_faults_no_move_of_a_sound_opening(opening):
    start, moves = pipworks.load(opening.game).start(), opening.moves.split()
    assert [turn.label for turn in review_steps(start, moves)] == [None] * len(moves)
    assert opening.advice in html.unescape(strategy_guide("hue").html())


def die(position, square):
    """With its controller, such as "B2 L"."""
    return f"{position.dice().get(SQUARES[square])} {position.owners[SQUARES[square]]}"


def squares(position):
    return position.owners.count("L")


def test_growing_a_sphere_wins_squares_and_a_die():
    before, grown, red = shown("grow")
    assert says("grow", f"from {squares(before)} squares to {squares(grown)}")
    assert (die(before, "b1"), die(grown, "b1")) == ("B2 .", "B2 L")
    assert red.owners == before.owners


def test_advancing_gains_more_than_promoting_at_the_back():
    before, forward, back = shown("advance")
    assert (squares(forward) - squares(before), squares(back) - squares(before)) == (5, 1)
    assert [die(each, "c4") for each in (before, forward, back)] == ["Y1 .", "Y1 L", "Y1 ."]
    assert die(before, "d4") == "D3 D"
    assert ["d4-d3" in texts(each.moves()) for each in (forward, back)] == [False, True]


def test_the_die_that_steps_aside_outgrows_the_indigo():
    before, after = shown("free-pip")
    assert die(before, "a4") == "I3 D"
    assert "a4xc2" in texts(before.play("e1+").moves())
    assert die(after, "c3") == "L4 L"
    assert after.die(SQUARES["c3"]).defence > after.die(SQUARES["a4"]).attack


def test_a_violet_is_safer_in_the_corner():
    _, corner, front = shown("violets")
    assert corner.explain(SQUARES["a1"]) == "Light controls a1, 1 sphere to 0"
    assert front.explain(SQUARES["e3"]) == "Light controls e3, 4 spheres to 3"


def test_a_fourth_sphere_wins_the_yellow():
    before, covered, other = shown("control")
    assert before.explain(SQUARES["e3"]) == "nobody controls e3, with 3 spheres each"
    assert covered.explain(SQUARES["e3"]) == "Light controls e3, 4 spheres to 3"
    assert die(other, "e3") != "Y4 L"


@pytest.mark.parametrize(
    ("key", "attacker", "capture"),
    [("freeze", "G5 D", "f4xe4"), ("afar", "I2 D", "f4xd2"), ("shield", "I4 D", "a5xc3")],
)
def test_the_good_move_saves_the_influence_die_that_the_tempting_one_loses(key, attacker, capture):
    before, saved, left = shown(key)
    assert (die(before, capture[:2]), die(before, capture[3:])[0]) == (attacker, "L")
    assert capture in texts(left.moves())
    taken = [move[3:5] for move in texts(saved.moves()) if "x" in move]
    assert [square for square in taken if die(saved, square)[0] == "L"] == []
    assert key != "freeze" or die(saved, "f4") == "G5 ."


def test_the_yellow_outgrows_two_defenders():
    def prey(after):
        return {move[3:5] for move in texts(after.play("e5+").moves()) if "x" in move} & {
            "b4",
            "c4",
        }

    _, grown, other = shown("outgrow")
    assert (prey(grown), prey(other)) == ({"b4", "c4"}, set())


def test_the_blue_is_spent_on_an_influence_die():
    before, taken, slow = shown("take")
    assert (die(before, "b6"), die(taken, "b6"), die(slow, "b6")) == ("D1 D", "B1 D", "D1 D")


def test_two_greens_shut_in_the_middle_dice():
    before, greens, red = shown("block")
    assert [die(greens, each) for each in ("c5", "d5")] == ["G1 D"] * 2
    assert not re.search("[cd]6[-x][cd]5|[cd]5x[cd]5", " ".join(texts(greens.moves())))
    assert "c1-c2" in texts(before.moves())
    assert not re.search("c1[-x]c2", " ".join(texts(red.play("b6+").moves())))


def rolls(position, seat, is_wanted):
    """In 36, those that would give a seat a move to a wanted position, were it to play."""
    turn = position.game.parse(f"{str(position).rsplit(' ', 2)[0]} {seat} -")
    rolled = [(turn.with_roll(roll), odds) for roll, odds in turn.rolls()]
    good = (odds for each, odds in rolled if any(map(is_wanted, map(each.play, each.moves()))))
    return round(36 * sum(good), 1)


def rolls_home(position, seat, piece=None):
    first = {"DM": 0, "LM": 6}[seat]
    slots = [first + piece - 1] if piece else range(first, first + 4)
    away = [slot for slot in slots if position.places[slot] != "c3"]
    return rolls(position, seat, lambda after: any(after.places[slot] == "c3" for slot in away))


@pytest.mark.parametrize(
    "key", [key for key, (game, _) in PRINCIPLES.items() if game.name != "hue"]
)
def test_a_caption_names_the_seat_and_its_roll(key):
    position, *_ = shown(key)
    part = {"DM": "Mover", "DB": "Builder"}[position.seat]
    assert says(key, f"Dark's {part} has a {position.roll.high} and a {position.roll.low}")


def test_the_way_home_is_rare():
    _, home, waiting = shown("home")
    assert (home.places[1], waiting.places[1], rolls_home(waiting, "DM", 2)) == ("c3", "d3", 7)


def test_a_piece_beside_the_builders_is_captured_by_more_rolls():
    _, away, near = shown("safe")
    hits = [rolls(each, "LB", lambda after: after.places[1] == "s") for each in (near, away)]
    assert (near.places[1], hits) == ("e1", [11, 2])


def test_a_piece_beside_the_centre_has_more_rolls_home():
    _, inner, outer = shown("ring")
    assert (inner.places[1], rolls_home(inner, "DM", 2)) == ("d3", 7)
    assert (outer.places[1], rolls_home(outer, "DM", 2)) == ("e3", 0.8)


def test_a_second_piece_takes_the_poor_roll():
    before, entered, run = shown("spares")
    assert (before.places[1], entered.places[1], run.places[0]) == ("s", "e2", "e1")
    assert (rolls_home(entered, "DM"), rolls_home(run, "DM")) == (9, 0.8)


def test_a_bridge_beats_the_best_hexagon():
    before, bridged, best = shown("bridges")
    assert (bridged.bridges, best.places[0]) == ({"d3:e3"}, "c4")
    assert (rolls_home(bridged, "DM"), rolls_home(best, "DM")) == (13, 9.8)
    alone = {
        at: rolls_home(before.game.parse(f"{at},s,s,s s,s s,s,s,s s,s - - DM -"), "DM", 1)
        for at in before.game.terrain.crossings["c3"]
    }
    assert sorted(alone.values()) == [5, 5, 7, 7, 7, alone["c4"]]


def test_a_capture_takes_the_rolls_that_a_wall_leaves():
    before, hit, walled = shown("hit")
    assert (before.places[9], hit.places[9]) == ("b3", "s")
    assert walled.walls - before.walls == {"c1:c2"}
    assert (rolls_home(before, "LM", 4), rolls_home(walled, "LM", 4)) == (7, 7)


def test_a_builder_beside_its_prey_has_more_rolls_that_capture():
    before, near, far = shown("stalk")
    assert (before.places[6], near.places[11], far.places[10]) == ("a2", "b3", "d1")
    hits = [rolls(each, "DB", lambda after: after.places[6] == "s") for each in (near, far)]
    assert hits == [13, 1.5]


def test_breaking_a_bridge_cuts_the_rolls_home():
    before, broken, walked = shown("break")
    assert (before.places[8], broken.bridges, walked.places[10]) == ("a2", set(), "c1")
    assert [rolls_home(each, "LM", 3) for each in (before, broken, walked)] == [11, 2, 11]


@pytest.mark.parametrize("name", KITS)
def test_every_principle_has_a_match_under_each_named_set_of_rules(name):
    kit, trial = KITS[name], TRIALS[name]
    keys = [each.key for each in kit.book.strategy.principles]
    matches = matches_in(kit.book.strategy.matches_file)
    assert list(matches) == [kit.guide.first_game, *(each.game for each in kit.offered_presets)]
    for own, pairs in zip(matches.values(), trial.pairs.values(), strict=True):
        assert {key: match.games for key, match in own.items()} == dict.fromkeys(keys, 2 * pairs)
    assert list(trial.ignoring) == keys
    assert {*keys} == {*kit.coaching.plans}
    assert all(match.high < 0.5 for match in matches[kit.guide.first_game].values())


def test_the_player_that_ignores_growth_stops_at_three_pips():
    position, *_ = shown("grow")
    never = TRIALS["hue"].ignoring["grow"].never
    in_place = [move for move in position.moves() if str(move)[2:] == "+"]
    assert texts(move for move in in_place if never(position, move)) == ["c2+", "d3+", "e2+"]


@pytest.mark.parametrize(
    "key",
    [key for key in PRINCIPLES if key not in ("grow", "afar", "take", "home", "safe", "outgrow")],
)
def test_the_player_that_ignores_a_principle_may_miss_its_figure(key):
    (game, principle), (position, *_) = PRINCIPLES[key], shown(key)
    trial, good = TRIALS[game.name], principle.moves.split()[0]
    ignoring, following = trial.ignoring[key], trial.following.get(key, Player())
    played = [
        [str(player.choose(position, trial.effort, seed)) for seed in range(12)].count(good)
        for player in (ignoring, following)
    ]
    assert played[0] < played[1]


@pytest.mark.parametrize("name", KITS)
def test_a_match_between_equals_is_even(name):
    game, trial = pipworks.load(KITS[name].guide.first_game), TRIALS[name]
    assert share_of(game, replace(trial, ignoring={"": Player()}), "", 2, 0).value == 0.5


@pytest.mark.parametrize(
    "game", [*one_option_changed(), *map(pipworks.load, pipworks.PRESETS)], ids=short_id
)
def test_under_other_rules_the_guide_says_what_was_tested_and_what_its_figures_show(game):
    kit, guide = kit_of(game), strategy_for(game)
    is_first = str(game) == kit.guide.first_game
    is_tested = is_first or str(game) in (each.game for each in kit.offered_presets)
    assert any("may not all hold" in each for each in guide.introduction) != is_tested
    for figure in (each.figure for each in guide.advice):
        assert figure.game == kit.guide.first_game
        assert ("Shown in the original" in figure.caption) != is_first


def test_advice_that_the_rules_forbid_is_left_out():
    guide = strategy_for(pipworks.load("hue(influence_moves=false)"))
    kept = [key for key in KITS["hue"].coaching.plans if key not in ("advance", "block")]
    assert {each.figure.key for each in guide.advice} == {f"strategy-{key}" for key in kept}
    assert [each.title[0] for each in guide.advice] == list("123456789")


@pytest.mark.parametrize("preset", ["hue-short", "movers-short"])
def test_a_preset_quotes_its_own_matches_and_names_what_did_not_hold(preset):
    game = pipworks.load(preset)
    guide, own = strategy_for(game), kit_of(game).book.strategy
    for principle in own.principles:
        match = matches_in(own.matches_file)[str(game)][principle.key]
        quoted = [each.evidence for each in guide.advice if principle.title in each.title]
        assert [f"scored {match.share:.0%}" in each for each in quoted] == [True] * (
            match.high < 0.5
        )
        assert (principle.title in " ".join(guide.introduction)) != bool(quoted)


@pytest.mark.parametrize("key", PRINCIPLES)
def test_a_figure_marks_its_moves(key):
    game, principle = PRINCIPLES[key]
    (figure,) = [each for each in strategy_for(game).figures if each.key == f"strategy-{key}"]
    signs = re.findall(">([!?])</text>", *drawn(figure, low_ink=True))
    assert signs == ["!", "?"][: len(principle.moves.split())]


@pytest.mark.parametrize("name", KITS)
def test_the_page_the_rulebook_and_the_pdf_have_the_whole_guide(name):
    game, papers = pipworks.load(name), texts_of(name, "letter", layout="tiled")
    first = pipworks.load(KITS[name].guide.first_game)
    for rules, places in (
        (game, [papers]),
        (first, [[html.unescape(page(name).html())] for page in (rulebook, strategy_guide)]),
    ):
        for advice, pages in product(strategy_for(rules).advice, places):
            page = next(each for each in pages if advice.title in each)
            parts = (advice.words, advice.figure.caption, advice.evidence)
            assert [part for part in parts if part not in page] == []


def test_a_game_may_have_no_guide(monkeypatch):
    kit = KITS["hue"]
    monkeypatch.setitem(KITS, "hue", replace(kit, book=replace(kit.book, strategy=None)))
    assert "Strategy" not in rulebook("hue").html()
    with pytest.raises(NotFoundError, match="no strategy guide"):
        strategy_guide("hue")
