import dataclasses

import pytest

import pipworks
from tests.support.games import SHUFFLED

TEXT = SHUFFLED.read_text()
BOARD = pipworks.read_board(SHUFFLED)


@pytest.fixture
def read(tmp_path):
    def read(contents):
        path = tmp_path / "board.toml"
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return pipworks.read_board(path)

    return read


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        f"# Caf\u00e9\n{TEXT}".encode("cp1252"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace(" = ", "\u00a0=\u00a0"),
        TEXT.replace(' "', " \u201c").replace('["', "[\u201c").replace('"', "\u201d"),
        TEXT.upper().replace("SHUFFLED", "shuffled"),
        TEXT.replace("DM", "dm").replace("a1:b1", "B1 : a1").replace("radius = 2", 'radius = "2"'),
        f"```toml\n{TEXT}```\n",
    ],
    ids=range(11),
)
def test_a_board_is_the_same_however_it_was_saved(read, saved):
    assert read(saved) == BOARD


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (
            "radius = 2",
            "radius = 5",
            "line 3: the radius must be a whole number from 2 to 4, not '5'",
        ),
        ("radius = 2", "raduis = 2", "line 3: unknown key 'raduis'. Did you mean 'radius'?"),
        ("radius = 2", "", "the board has no 'radius'"),
        ("radius = 2", "radius 2", "line 3: this is not TOML"),
        ("radius = 2", "radius = " + "[" * 5000, "this is not TOML"),
        (
            "[1, 2, 3, 4, 5, 6]",
            "[1, 2, 3]",
            "line 4: 'sides' needs 6 numbers (NE E SE SW W NW), not 3",
        ),
        ("[8, 3, 6, 11,", "[8, 3, 6, 13,", "line 13: the SW number of 'a1' must be a whole number"),
        ("[8, 3, 6, 11,", "[8, 3, true, 11,", "line 13: the SE number of 'a1'"),
        ("e3 =", "e4 =", "line 31: unknown hexagon 'e4'"),
        ('"b4:c5"', '"b3:c4"', "line 8: the start of LB2: unknown notch 'b3:c4'"),
        ('"b4:c5"', '"a1:b1"', "line 8: DM1 and LB2 both start in a1:b1"),
        (', "b4:c5"', "", "line 8: LB needs a list of 2 starts"),
        ("[hexagons]", "[hexagons]\nname = 'x'", "line 13: 'name' belongs above [hexagons]"),
        ('"shuffled"', f'"{"x" * 41}"', "line 2: the board's name has at most 40 characters"),
        ('"shuffled"', '"a\\u001b[2J"', "cannot hold control characters"),
    ],
    ids=range(15),
)
def test_a_fault_is_reported_with_its_file_line_and_cause(read, old, new, reason):
    with pytest.raises(pipworks.ParseError, match=r"board\.toml") as refusal:
        read(TEXT.replace(old, new))
    assert reason in str(refusal.value)


def test_a_board_file_may_be_64_kb_and_no_more(read):
    assert read(TEXT.ljust(64 * 1024, "\n")) == BOARD
    with pytest.raises(pipworks.LimitError, match="at most 64 KB"):
        read(TEXT.ljust(64 * 1024 + 1, "\n"))


def test_a_missing_file_is_our_error(tmp_path):
    with pytest.raises(pipworks.FileError, match=r"cannot read .*nothing\.toml"):
        pipworks.load("movers", board=tmp_path / "nothing.toml")


@pytest.mark.parametrize("name", ["small", 'a "b", (c=d); e\\%20', "\u201cШмидт\u201d – 六 🎲"])
def test_any_name_survives_a_file_and_a_games_text(tmp_path, name):
    board = dataclasses.replace(BOARD, name=name)
    path = tmp_path / "My boards (2), new" / "board.toml"
    path.parent.mkdir()
    pipworks.write_board(board, path)
    game = pipworks.load(f"movers(board={path},first=light)")
    path.unlink()
    assert pipworks.load(str(game)).options["board"] == board


def test_a_copy_of_a_built_in_board_is_that_board(tmp_path):
    pipworks.write_board(pipworks.load("movers(board=large)").options["board"], tmp_path / "b.toml")
    assert str(pipworks.load("movers", board=tmp_path / "b.toml")) == "movers(board=large)"


def test_a_board_made_by_hand_is_checked():
    with pytest.raises(pipworks.ParseError, match="radius"):
        pipworks.load("movers", board=dataclasses.replace(BOARD, radius=9))
