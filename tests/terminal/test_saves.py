"""A save loses nothing, whoever else writes it."""

import io

import pytest

import pipworks
from tests.support.commands import invoke


@pytest.fixture
def saved(tmp_path):
    (path := tmp_path / "work" / "game.pip").parent.mkdir()
    invoke("play", "hue(size=6)", "--seat", "D=human", "--save", path, typed="B@c3\n")
    return path


def games_beside(path):
    return {
        each.name: [step.text for step in next(pipworks.read_records(each)).steps]
        for each in path.parent.glob("*.pip")
    }


def play_while(path, *turns):
    """Each turn is a line to type, or something that happens before the next is typed."""

    class Keyboard(io.StringIO):
        def readline(self):
            for turn in waiting:
                if isinstance(turn, str):
                    return f"{turn}\n"
                turn()
            return ""

    waiting = iter(turns)
    return invoke("play", path, typed=Keyboard())


def test_two_terminals_keep_both_their_games(saved):
    other = saved.read_text().replace("B@c3", "B@c3 G@e4")
    played = play_while(saved, lambda: saved.write_text(other), "R@d4", "Y@a2")
    assert games_beside(saved) == {
        "game.pip": ["B@c3", "G@e4"],
        "game-2.pip": ["B@c3", "R@d4", "Y@a2"],
    }
    assert "changed by another program" in played.stdout
    assert played.stdout.endswith(f"pipworks play {saved.with_stem('game-2')}\n")


def test_an_editor_that_saves_over_the_last_moves_does_not_erase_them(saved):
    stale = f"{saved.read_text()}{{a note}}"
    play_while(saved, "R@d4", lambda: saved.write_text(stale))
    assert games_beside(saved) == {"game.pip": ["B@c3"], "game-2.pip": ["B@c3", "R@d4"]}


def test_a_game_that_went_on_elsewhere_is_not_saved_twice(saved):
    play_while(saved, "R@d4", lambda: saved.write_text(f"{saved.read_text()}Y@a2"))
    assert games_beside(saved) == {"game.pip": ["B@c3", "R@d4", "Y@a2"]}


def test_a_title_a_note_and_a_name_stay_and_so_does_the_edited_file(saved):
    named = next(pipworks.read_records(saved))
    named.tags["Light"] = "Zoë"
    edited = f"Club night\n\n{named}\nStopped for tea\n".replace("Seats", "seats").encode("cp1252")
    saved.write_bytes(edited)
    invoke("play", saved)
    assert (list(saved.parent.iterdir()), saved.read_bytes()) == ([saved], edited)
    assert "kept in" in invoke("play", saved, typed="R@d4\nY@a2\n").stdout
    (record,) = pipworks.read_records(saved)
    assert (record.introduction, record.steps[0].comment) == ("Club night", "Stopped for tea")
    assert (record.tags["Light"], record.ply) == ("Zoë", 3)
    assert [each.read_bytes() for each in saved.parent.glob("*.bak")] == [edited]


def test_taking_back_a_move_keeps_the_file_that_has_its_notes(saved):
    saved.write_text(noted := saved.read_text().replace("B@c3", "B@c3 {bold}"), newline="\n")
    invoke("play", saved, typed="R@d4\nundo\n")
    assert list(saved.parent.iterdir()) == [saved]
    invoke("play", saved, typed="undo\n")
    assert (games_beside(saved), saved.with_suffix(".pip.bak").read_text()) == (
        {"game.pip": []},
        noted,
    )


def test_a_read_only_save_goes_on_in_a_copy(saved, data_folder):
    saved.chmod(0o444)
    assert invoke("play", saved, typed="R@d4\n").returncode == 0
    assert games_beside(saved) == {"game.pip": ["B@c3"]}
    assert [*games_beside(data_folder / "saves" / "any").values()] == [["B@c3", "R@d4"]]


def test_a_save_that_would_be_refused_is_not_written(saved, monkeypatch):
    monkeypatch.setattr("pipworks.core.limits.RECORD_BYTES", saved.stat().st_size)
    played = invoke("play", saved, typed="R@d4\n")
    assert (played.returncode, games_beside(saved)) == (1, {"game.pip": ["B@c3"]})
    assert "1. B@c3 R@d4" in played.stdout
