"""What the analysis board makes of a file or a pasted text."""

import pytest

import pipworks
from pipworks.views.study import read_study

HUE = '[Game "hue"]'
START = pipworks.load("hue").start()
REFUSED = [
    f'Round two\n\n{HUE}\n[Light "Ada"]\n[Dark "Bo"]\n\n1. R@z9 {{Mine,\nall mine}}',
    '[Game "chess"]\n1. e4 e5',
]


def opened(text):
    return read_study(text.encode(), START)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "it is empty"),
        ("\ufeff \r\n\n", "it is empty"),
        ("Hello there, my friend", "holds no game"),
        ("Dear Ada,\n\nhere it is. Bye", "holds no game"),
        ("https://example.org/a/b.pip", "holds no game"),
        ("name,score,date\nAda,3,May", "holds no game"),
        ('{"moves": 3}', "holds no game"),
        ("..D1/.. L 8888888 0", "2 ranks"),
        (str(START).rpartition(" ")[0], "4 fields"),
        ("z9,s,s,s s,s s,s,s,s s,s - - DM -", "z9"),
        ("1. R@z9", r"line 1: move 1 \(R@z9\)"),
    ],
)
def test_what_is_no_game_is_refused_for_what_it_is(text, reason):
    with pytest.raises(pipworks.ParseError, match=reason):
        opened(text)


def test_every_refused_game_is_named_and_handed_back_as_it_was():
    study = opened("\n\n".join([f"{HUE} R@c4 *", *REFUSED, f"The final\n\n{HUE} G@c4 *"]))
    first, second, third, last = study.games
    assert [second.record, third.record] == [f"{text}\n" for text in REFUSED]
    assert second.fault.startswith("Ada – Bo, game 2, line 9: ")
    assert third.fault.startswith("game 3, line 12: ")
    assert (first.fault, last.fault, "{The final}" in last.record) == ("", "", True)
    again = opened("\n".join(game.record for game in study.games))
    assert [game.record for game in again.games] == [game.record for game in study.games]


def test_games_that_share_a_line_are_told_apart():
    games = [f"{HUE} R@z1", f"{HUE} R@c4", f"{HUE} R@z2", f"{HUE} R@z3"]
    found = opened(" ".join(games)).games
    assert [game.record.strip() for game in found if game.fault] == [games[0], *games[2:]]


def test_a_file_with_no_sound_game_has_each_one_named():
    with pytest.raises(pipworks.ParseError, match=r"game 1, line 7: .*\ngame 2, line 10: "):
        opened("\n\n".join(REFUSED))
