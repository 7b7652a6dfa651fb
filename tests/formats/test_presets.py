import pytest

import pipworks
from pipworks.games import preset_of


@pytest.mark.parametrize(("name", "text"), pipworks.PRESETS.items())
def test_a_presets_name_stands_for_its_plain_text(name, text):
    game = pipworks.load(name)
    assert (str(game), preset_of(game).name) == (text, name)
    (record,) = pipworks.parse_records(f'[Game "{name}"]\n*\n')
    assert f'[Game "{text}"]' in str(record)


@pytest.mark.parametrize("typed", ["Hue-Quick", " hue quick ", "hue_quick", "hue-quick()"])
def test_a_preset_is_read_as_people_type_it(typed):
    assert pipworks.load(typed) == pipworks.load("hue-quick")


def test_options_override_a_presets_own():
    game = pipworks.load("hue-quick(pool=8,distance=king)", size=8)
    wanted = {**pipworks.load("hue-quick").options, "pool": 8, "distance": "king"}
    assert game.options == wanted | {"size": 8, "home_rows": 2}
    assert preset_of(game) is None


def test_a_misspelt_preset_is_suggested():
    with pytest.raises(pipworks.ParseError, match="Did you mean 'movers-tuned'"):
        pipworks.load("movers-tunde")
