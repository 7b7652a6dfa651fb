import pytest

import pipworks


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("hue()", "hue"),
        (" HUE ( Size = 6 , ) ", "hue(size=6)"),
        ("In-Hue-Ence(size=6,home_rows=1)", "hue(size=6)"),
        ("hue(home-rows=2, size=6)", "hue(size=6,home_rows=2)"),
        ("hue(own_captures=No)", "hue(own_captures=false)"),
        ("'movers(centre=\u201cany step\u201d)'", "movers(centre=any-step)"),
        ("movers(doubles=up\u2013to,board=Medium)", "movers(board=medium)"),
        ("hue\uff08size\uff1d\uff16\uff09", "hue(size=6)"),
    ],
)
def test_a_game_has_one_text_however_it_was_typed(written, meant):
    assert str(pipworks.load(written)) == meant


def test_a_keyword_overrides_the_text():
    assert pipworks.load("hue(size=6,start_pips=2)", size=8) == pipworks.load("hue", start_pips="2")


@pytest.mark.parametrize(
    ("written", "options", "reason"),
    [
        ("moovers", {}, "unknown game 'moovers'. Did you mean 'movers'?"),
        ("hue(sise=6)", {}, "unknown option 'sise'. Did you mean 'size'?"),
        ("movers", {"center": "exact"}, "Did you mean 'centre'?"),
        ("movers(doubles=exakt)", {}, "Did you mean 'exact'?"),
        ("movers(board=meduim)", {}, "Did you mean 'medium'?"),
        ("hue(size=7)", {}, "size must be 8 or 6, not '7'"),
        ("hue", {"quiet_limit": 1001}, "quiet_limit must be 2 to 1000"),
        ("hue", {"quiet_limit": 10**5000}, "quiet_limit must be 2 to 1000"),
        ("hue", {"start_pips": True}, "start_pips must be 1 to 6"),
        ("hue", {"size": 6.5}, "size must be 8 or 6"),
        ("hue", {"own_captures": None}, "own_captures must be true or false"),
        ("movers", {"board": 5}, "unknown board"),
        ("hue(size=6,size=8)", {}, "size is given twice"),
        ("hue(6)", {}, "has no value"),
        ("hue(size=6", {}, "unmatched brackets"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_option_is_named_and_the_nearest_is_suggested(written, options, reason):
    with pytest.raises(pipworks.ParseError) as refusal:
        pipworks.load(written, **options)
    assert reason in str(refusal.value)
