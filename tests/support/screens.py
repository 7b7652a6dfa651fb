"""Walks that bring up each screen in turn, in any language, and yield its name.

What people type here is Japanese or all Ws, so that it cannot be taken for English.
"""

import pipworks
from pipworks.coach.puzzles.puzzle import continuation
from pipworks.coach.puzzles.shipped import row_of
from pipworks.core.language import ENGLISH, tr, tr_as
from tests.support.browser import (
    await_turn,
    button,
    deliberately,
    in_menu,
    open_card,
    sit_at,
    spot,
    type_move,
)
from tests.support.findings import NEARLY_HOME
from tests.support.players import Device
from tests.support.servers import FOUR

PAGES = (
    "/",
    "/new/hue",
    "/new/movers",
    "/rules/hue",
    "/boards/movers",
    "/progress/hue",
    "/games/nothing",
)
FURTHER_PAGES = (
    "/progress/movers",
    "/rules/movers",
    "/strategy/hue",
    "/strategy/movers",
    "/privacy",
    "/nothing",
)
MOVERS = "Movers & Builders"
LONG_NAME = "W" * 40
STUDY = f"""[Game "movers"] [Light "{LONG_NAME}"] [Dark "花子"] [Event "大会"]
{{研究.}} 42 3-e2-e3! {{両方.}} (63 1-d4-c4 ± 54 (21))
51 2-d1-c2 Dark resigns"""
THREAT = "B3D2..../....../....../....../..O1.../L1.L2... L 8788788 0"


def saying(language):
    """Gives a label in that language, from its English and any context: `verb|Move`."""

    def say(label, **blanks):
        context, _, message = label.rpartition("|")
        return language.say(tr_as(context, message, **blanks) if context else tr(label, **blanks))

    return say


def main_screens(page, site, language=ENGLISH):
    say = saying(language)
    waiting = site.create(
        "movers", public=True, names={"DM": LONG_NAME}, clock={"days": 1}, **FOUR | {"LM": "open"}
    )
    page.goto(waiting.link("DM"))
    page.wait_for_selector(".qr svg")
    yield "the host's waiting room"
    waiting.claim("LM")
    waiting.send("POST", "chat", "LM", text="W" * 300)
    waiting.send("POST", "resignation", "DB")
    page.wait_for_selector("#question button")
    yield "a game with chat and a question"
    for dialog in ("Rules", "Settings", "Play on another device", "About the dice", "Resign"):
        (in_menu if " " in dialog else button)(page, say(dialog)).click()
        yield dialog
        page.keyboard.press("Escape")
    page.goto(site.create("hue", public=True, L="open", D="open").link())
    page.wait_for_selector("#open-seats button")
    yield "a guest's waiting room"
    sit_at(page, site.create("movers(board=large)", **FOUR), *FOUR)
    yield "the largest board"
    table = site.create("hue(size=6)", position=THREAT, L="human", D="bot:novice")
    sit_at(page, table, "L")
    button(page, say("Hint")).click()
    page.wait_for_selector("#advice button")
    for key in ("c2", "c3"):
        spot(page, key).click()
    yield "a warning, hints and a preview"
    type_move(page, "c2*")
    await_turn(page)
    table.send("POST", "resignation", "L")
    page.get_by_role("link", name=say("Review the game")).wait_for()
    yield "the end"
    page.get_by_role("link", name=say("Review the game")).click()
    page.wait_for_selector("#review[aria-busy=false]")
    yield "a review"
    page.goto(f"{site.url}/learn/movers/2")
    type_move(page, "1-a1")
    page.wait_for_selector("#onward:visible")
    yield "a lesson"
    for path in (*PAGES, "/analysis/movers"):
        page.goto(site.url + path, wait_until="networkidle")
        yield path
        if path == "/":
            open_card(page, MOVERS).get_by_role("combobox").select_option("rating")
            label = say("the rating for the computer at {game}", game=MOVERS)
            page.get_by_label(label).fill("12.5")
            yield "all of a card"
            page.get_by_role("combobox").select_option("mine")
    page.get_by_label(say("Paste a position or a record")).fill(STUDY)
    button(page, say("Open it")).click()
    page.wait_for_selector(".variation")
    button(page, say("Annotate")).click()
    button(page, say("with a pen|Draw")).click()
    page.wait_for_selector("#study-list a")
    yield "a study"
    for dialog in ("Players and result", "Board and rules"):
        button(page, say(dialog)).click()
        yield dialog
        page.keyboard.press("Escape")
    deliberately(button(page, say("Edit position")))
    page.wait_for_selector("#editor:visible")
    yield "the position editor"


def learning_screens(page, site, language):
    say = saying(language)
    page.goto(f"{site.url}/learn/hue")
    type_move(page, "a1-h8")
    page.wait_for_selector("#alerts .notice:visible")
    yield "a lesson's illegal move"
    against = {"DM": "human", "DB": "human", "LM": "bot:613", "LB": "bot:novice"}
    table = site.create("movers", position=NEARLY_HOME, **against)
    sit_at(page, table, "DM", "DB")
    type_move(page, "1-e5")
    page.wait_for_selector("#alerts .notice:visible")
    yield "an illegal move"
    page.click("#hint")
    page.wait_for_selector("#advice button")
    in_menu(page, say("Link for watchers")).wait_for()
    yield "hints and the menu"
    in_menu(page, say("Link for watchers")).click()
    yield "the link for watchers"
    page.keyboard.press("Escape")
    table.move("DM", 0, "1xb2")
    for seat in ("DM", "DB"):
        table.send("POST", "resignation", seat)
    page.wait_for_selector("#rematch")
    yield "a lost game"
    page.get_by_role("link", name=say("Review the game")).click()
    page.wait_for_selector("#review[aria-busy=false]")
    yield "a review with a blunder"
    page.locator("#moments button", has_text="1xb2").click()
    yield "a moment"
    deliberately(button(page, say("Show me")))
    page.wait_for_selector("#moment-lines .line-stepper")
    yield "a moment's answer"
    sit_at(page, site.create("movers", position=NEARLY_HOME, **against), "DM", "DB")
    type_move(page, "1-a2-b2-c3")
    page.wait_for_selector("#rematch")
    yield "a won game"
    for game in map(pipworks.load, ("hue(size=6)", "movers")):
        puzzle = next(iter(pipworks.puzzles(str(game))))
        page.goto(f"{site.url}/puzzles/{game.name}?game={game}&id={row_of(puzzle).id}")
        page.wait_for_selector("#table[data-phase=solving]")
        yield f"a puzzle of {game.name}"
        wrong = next(it for it in puzzle.position.moves() if not continuation(puzzle, (), it))
        type_move(page, str(wrong))
        page.wait_for_selector("#line:visible")
        yield f"a failed puzzle of {game.name}"
    for path in FURTHER_PAGES:
        page.goto(site.url + path, wait_until="networkidle")
        yield path


def club_screens(page, site, language):
    say = saying(language)

    def press(label, **blanks):
        deliberately(button(page, say(label, **blanks)))

    page.goto(f"{site.url}/clubs/new")
    page.get_by_label(say("The club's name")).fill("双六会")
    page.get_by_label(say("Your nickname")).fill("花子")
    yield "founding a club"
    press("Start a club")
    link, club = page.input_value("#invitation input"), page.url.rpartition("/")[2]
    guests = [Device(site, name) for name in ("太郎", "次郎")]
    for guest in guests:
        guest.http.post(f"/api/clubs/{club}/members", json={"invitation": link.partition("#")[2]})
    page.get_by_text("次郎").first.wait_for()
    page.click("#upkeep summary")
    yield "a club"
    press("New tournament")
    page.click("#new-tournament summary")
    yield "a new tournament"
    press("Create the tournament")
    page.wait_for_selector("#organiser")
    standings, tournament = page.url, page.url.rpartition("/")[2]
    for guest in guests:
        guest.http.post(f"/api/tournaments/{tournament}/entry")
    press("Players")
    page.fill("#guest-name", "三郎")
    press("Add")
    page.locator("#entries").get_by_text("三郎").wait_for()
    yield "a tournament's players"
    page.keyboard.press("Escape")
    yield "an open tournament"
    press("Start round {number}", number=1)
    page.wait_for_selector("#rounds")
    yield "a round"
    page.locator("#rounds button:not([aria-pressed])").last.click()
    yield "a ruling"
    page.goto(f"{standings}/projector")
    page.wait_for_selector(".projector tbody th")
    yield "the projector"
    page.goto(f"{site.url}/me")
    press("Show my link")
    page.wait_for_selector("#own-link")
    yield "one's own page"
    press("Forget me")
    yield "being forgotten"
    page.goto(site.url, wait_until="networkidle")
    yield "home, with games and a club"
    page.context.clear_cookies()
    page.goto(link)
    page.get_by_label(say("Your nickname")).wait_for()
    yield "a club's door"
