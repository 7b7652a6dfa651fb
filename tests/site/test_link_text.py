"""A link as text: what messengers do to it, how long it gets, and that old ones stay readable."""

import hashlib
import json
import lzma
import random
from dataclasses import replace
from urllib.parse import quote

import pytest

import pipworks
from pipworks.games.movers.rules.board import Board
from pipworks.games.movers.rules.hex_grid import hex_grid
from pipworks.play.table import MOST_MOVES_BY_LINK
from pipworks.site.worker.links import opening
from pipworks.site.worker.links import text as link_text
from pipworks.site.worker.links.exchange import possible_steps
from pipworks.site.worker.links.text import CutOffError, DamagedError, Link, framed
from tests.support.games import ROOT, STUCK, one_option_changed, random_roll
from tests.support.links import ADDRESS, Friend

KEPT = json.loads((ROOT / "tests/vectors/links.json").read_bytes())
TEXT = KEPT["links"][0]["link"]
LINK = Link.read(TEXT)
MOST_MOVES = {"building": "any", "builders_in_centre": True, "breaking": "any"}


@pytest.mark.parametrize("kept", KEPT["links"], ids=lambda kept: kept["link"][:12])
def test_a_link_of_version_1_opens_as_it_always_has(kept):
    (friend := Friend()).open(kept["link"])
    assert friend.record(friend.id).split("\n\n")[1].split() == kept["moves"].split()
    assert {name: friend.table[name] for name in kept["table"]} == kept["table"]


def test_a_browser_that_was_kept_mid_game_takes_the_answer_and_rolls_the_same():
    friend = Friend(KEPT["browser"]["games"])
    assert friend.open(KEPT["browser"]["answer"]) == "news"
    answer = Link.read(friend.play())
    assert [answer.seed, *answer.steps] == KEPT["browser"]["next"]


def order_of_steps():
    digest = hashlib.sha256()
    for text in KEPT["games"]:
        position = pipworks.load(text).start()
        for _ in range(120):
            if possible := possible_steps(position):
                digest.update(" ".join(possible).encode())
                step = possible[int.from_bytes(digest.digest()) % len(possible)]
                position = (position.with_roll if position.rolls() else position.play)(step)
    return digest.hexdigest()


def test_steps_are_numbered_as_the_links_that_people_keep_have_them():
    """If a listed move's text has changed, raise the version, and go on reading the old one."""
    assert order_of_steps() == KEPT["order"]
    assert {str(game) for game in one_option_changed()} <= set(KEPT["games"])


@pytest.mark.parametrize(
    "form",
    [
        "{}.",
        "({})",
        "<{}>, your go!",
        "*{}*",
        "_{}_",
        "“{}”…",
        "{}Your move",
        "{}?utm_source=chat&fbclid=IwAR0",
        "{}%20",
        "{}#again",
        "Game #2, 1/2 done: {} 🎲",
        "[{0}]({0})",
    ],
)
def test_what_a_messenger_adds_is_dropped(form):
    assert Link.read(form.format(ADDRESS + TEXT)) == LINK
    assert Link.read(quote(form.format(ADDRESS + TEXT))) == LINK


def test_a_link_may_be_wrapped_quoted_or_bare():
    for gap in ("\r\n> ", "\u00ad", "\u200b", "%0A", " "):
        broken = gap.join(TEXT[at : at + 30] for at in range(0, len(TEXT), 30))
        assert {Link.read(form + broken).steps for form in (ADDRESS, "#", "")} == {LINK.steps}


def test_an_address_may_lack_its_scheme_or_only_follow_the_link():
    assert Link.read(ADDRESS.removeprefix("https://") + TEXT) == LINK
    assert Link.read(f"{TEXT}https://example.org/#top") == LINK


def test_a_cut_at_any_character_is_named_as_one():
    for length in range(len("https://"), len(ADDRESS + TEXT)):
        for ending in ("", "…", "..."):
            with pytest.raises(CutOffError):
                Link.read((ADDRESS + TEXT)[:length] + ending)


def test_any_changed_or_lost_character_is_refused():
    for at, own in enumerate(TEXT):
        for other in {"", "a", "7", own.swapcase()} - {own}:
            with pytest.raises((CutOffError, DamagedError)):
                Link.read(TEXT[:at] + other + TEXT[at + 1 :])


def test_a_later_version_is_named_as_one():
    assert Friend().open(framed("c" + "anything")) == "newer"


def longest_link(game, start, names):
    """Each of 200 turns has the move whose number is the highest."""
    rng, position, steps = random.Random(1), start, []
    for _ in range(200):
        if position.rolls():
            position = position.with_roll(random_roll(position, rng))
            steps.append(50)
        possible = possible_steps(position)
        steps.append(len(possible) - 1)
        after = position.play(rng.choice(possible))
        position = start if after.result else after
    terms = {"game": str(game), "start": "" if start == game.start() else str(start)}
    secrets = {"seed": "s" * 16, "reveal": "r" * 16, "promises": dict.fromkeys(names, "p" * 16)}
    link = replace(LINK, **terms, **secrets, names=names, steps=tuple(steps)).fitted()
    assert Link.read(str(link)) == link
    return len(ADDRESS + str(link))


def rare_name(rng):
    return "".join(chr(rng.randrange(0x20000, 0x2A6D0)) for _ in range(40))


def fullest_board(rng, numbers):
    """The largest, with each hexagon numbered at random, and a name that does not pack."""
    grid = hex_grid(4)
    own = tuple((each, tuple(rng.choices(numbers, k=6))) for each in sorted(grid.hexagons))
    starts = tuple(rng.sample(sorted(grid.notches), 12))
    return Board(rare_name(rng), 4, (1, 2, 3, 4, 5, 6), starts, own)


@pytest.mark.slow
@pytest.mark.parametrize("numbers", [range(1, 13), range(1, 7)], ids=["varied", "open"])
def test_200_turns_fit_in_2000_characters_on_the_worst_boards(numbers):
    rng = random.Random(2)
    rules = {"crossing": "enter", "doubles": "exact", "centre": "any-step", "captures": "landing"}
    board = fullest_board(rng, numbers)
    game = pipworks.load("movers", board=board, head_start=True, **MOST_MOVES, **rules)
    names = {"light": rare_name(rng), "dark": rare_name(rng)}
    assert longest_link(game, game.start(), names) < 2000
    grid = hex_grid(4)
    bridges = rng.sample([gap for gap in sorted(grid.gaps) if grid.centre not in gap], 90)
    start = game.parse(f"b2,c3,g4,h5 e2,e3 f3,g5,c5,d6 b3,c2 {','.join(sorted(bridges))} - DM -")
    assert longest_link(game, start, names) < 2000


def test_200_turns_of_in_hue_ence_fit_however_many_moves_each_has():
    rng = random.Random(2)
    names = {"light": rare_name(rng), "dark": rare_name(rng)}
    most = 64 * 63 * 2 + 64 * 7  # From each square to each other, with a promotion or without.
    game = "hue(home_rows=1,start_pips=6,distance=king,promotion=before,captured=pool,pool=7)"
    link = replace(LINK, game=game, start="x" * 200, names=names, steps=(most,) * 200)
    assert len(ADDRESS + str(link)) < 2000


def bomb():
    packed = lzma.compress(b"hue" + b" " * 10**6, lzma.FORMAT_RAW, filters=link_text._LZMA)
    setup = link_text._in_digits(packed)
    return framed(f"bq{LINK.id}{link_text._written([len(setup)])}{setup}aaaaaa")


HOSTILE = {
    "a bomb": bomb(),
    "no fields": framed("b"),
    "too many steps": replace(LINK, steps=(0,) * (2 * MOST_MOVES_BY_LINK + 1)),
    "no such move": replace(LINK, steps=(0, 9999)),
    "a file": replace(LINK, game="movers(board=./board.toml)"),
    "no such game": replace(LINK, game="chess"),
    "no such position": replace(LINK, start="everywhere"),
    "no dice": replace(LINK, game="movers", start="", steps=(), seed=""),
    "a draw where there is none": replace(LINK, game=STUCK[:6], steps=(), act="accept_draw"),
    "the sender's own turn": replace(LINK, game="hue", start="", steps=(), seed="", sender="light"),
    "a name of two lines": replace(LINK, names={"light": "a\nb", "dark": ""}),
    "a short id": replace(LINK, id="x"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_link_is_refused_and_stores_nothing(name):
    friend = Friend()
    assert (friend.open(str(HOSTILE[name])), friend.games) == ("damaged", {})


def test_the_work_for_a_link_is_bounded_by_the_moves_that_it_has_listed(monkeypatch):
    monkeypatch.setattr(opening, "MOST_LISTED", 1000)
    assert "more play than" in Friend().call("links/open", text=TEXT).json()["detail"]


def test_a_name_that_poses_as_the_computer_is_left_out():
    (friend := Friend()).open(str(replace(LINK, names={"light": "Computer", "dark": "\u202e"})))
    assert set(friend.table["names"].values()) == {"Player"}
