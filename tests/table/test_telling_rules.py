"""What players are told of the rules in force: before a game, on a refusal, and at its end."""

import re

import pytest

import pipworks
from pipworks.app.views.differences import unlike_the_lessons
from pipworks.app.views.game import facts_of
from pipworks.games import KITS, kit_of
from pipworks.terminal.screen import Screen
from tests.support.games import SHUFFLED


def taught(name, **options):
    return pipworks.load(KITS[name].guide.first_game, **options)


@pytest.mark.parametrize("name", ["hue", "movers"])
def test_each_departure_from_the_lessons_has_words_of_its_own(name):
    usual = taught(name)
    assert unlike_the_lessons(usual) == ""
    assert {*KITS[name].guide.contrasts} == {*usual.options}
    games = {
        taught(name, **{option.name: value})
        for option in KITS[name].options
        for value in option.values[:8]
    } - {usual}
    said = {unlike_the_lessons(game) for game in games}
    assert len(said) == len(games)
    assert all(re.fullmatch(r"Unlike in the lessons, [^_={}]{10,70}\.", each) for each in said)


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("hue", "the board is 8×8, and each side has 8 influence dice"),
        (
            "hue(size=6,start_pips=3,lose_at=3)",
            "taking 1 of the 4 enemy influence dice wins, and influence dice start with 3 pips",
        ),
        (
            "movers(head_start=true,first=light)",
            "Light plays first, and Dark starts with a piece on the board",
        ),
    ],
)
def test_the_differences_are_one_sentence_with_the_goal_first(game, words):
    assert unlike_the_lessons(pipworks.load(game)) == f"Unlike in the lessons, {words}."


def test_a_board_of_ones_own_is_a_difference_even_at_the_same_size():
    assert "custom" in unlike_the_lessons(taught("movers", board=SHUFFLED))


def test_many_differences_are_all_named_in_short():
    rules = {"distance": "king", "captured": "pool", "influence_control": "majority", "pool": 3}
    rules |= {"promotion": "before", "lose_at": 2, "start_pips": 2}
    game = taught("hue", **rules)
    said = unlike_the_lessons(game)
    labels = [o.wording(rules[o.name]).label for o in kit_of(game).options if o.name in rules]
    assert [label for label in labels if label not in said] == []
    assert len(said) < 200


@pytest.mark.parametrize(
    ("game", "position", "move"),
    [
        ("hue(size=6,own_captures=false)", "...../L1R1....", "b1xa1"),
        ("hue(size=6,influence_moves=false)", "...../L1R1....", "a1-a2"),
        ("hue", "...../L1R1....", ""),
        ("movers(breaking=die)", "b2,s,s,s s,s s,s,s,s s,s - b2:b3 DM 41", "1xb3"),
        ("movers(centre=any-step)", "c2,s,s,s s,s s,s,s,s s,s - - DM 21", "1-c3-b3"),
    ],
)
def test_a_refusal_under_a_house_rule_uses_no_options_name(game, position, move):
    if game.startswith("hue"):
        position = f"D1{position.replace('/', '/' + '....../' * 4)} L 7777777 0"
    with pytest.raises(pipworks.PipworksError, match="this game") as refusal:
        pipworks.load(game).parse(position).play(move)
    assert not re.search("[=_]", str(refusal.value))


@pytest.mark.parametrize(
    ("rules", "ranks", "move", "words"),
    [
        ("", "D1...../L1R1....", "b1xa1", "Dark wins: Light has no influence dice left"),
        (
            "lose_at=1",
            "D1D1..../L1R1...L1",
            "b1xa1",
            "Dark wins: the goal was to bring Light's influence dice down to 1",
        ),
        (
            "quiet_limit=2",
            "D1...../L1.....",
            "a1-a2",
            "Drawn: nothing was placed, promoted or removed in 2 turns",
        ),
    ],
)
def test_an_ending_says_what_decided_it_whoever_made_the_move(rules, ranks, move, words):
    game = pipworks.load(f"hue(size=6,{rules})")
    position = game.parse(f"{ranks.replace('/', '/' + '....../' * 4)} L 7777777 1")
    told = {(each.winner, each.reason): each.words for each in facts_of(game).endings}
    result = position.play(move).result
    assert told[result.winner, result.reason] == words
    assert "takes" not in kit_of(game).narration.narrate(position, move)


def test_the_terminal_says_what_the_goal_was(capsys):
    Screen(pipworks.load("hue(lose_at=3)")).result(pipworks.Result("light", "too few dice"))
    assert "The goal was to bring Dark's influence dice down to 3." in capsys.readouterr().out
