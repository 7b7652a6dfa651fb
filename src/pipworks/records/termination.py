"""What a Termination tag's words say of the result. Most say nothing of who won."""

import re

from pipworks.core.game import DARK, LIGHT, rival
from pipworks.core.text import plain
from pipworks.records.record import DRAW, Record
from pipworks.records.results import SCORE, claimed

_TEAMS = {LIGHT: LIGHT, DARK: DARK, "white": LIGHT, "black": DARK}
_LONGEST = 200
_ENDS = r"(?=\s*+(?:[,;:.!(]|$)|\s(?:-|(?:by|on|after|in|at|as|when|and|the game)\b))"
_LOSES = (
    "resign(?:s|ed|ation)?|forfeit(?:s|ed)?|concede[sd]|surrender(?:s|ed)|g[ai]ves? up|lost|loses"
    "|(?:ran |runs |is |was )?out of time|timed? ?out|flagged"
)
_TOLD = re.compile(rf"(?:'s)?(?: has)? (?:(?P<loses>{_LOSES})|wins|won|win|victory){_ENDS}")
_TOLD_BACKWARDS = re.compile(
    r"(?:(?P<loses>resignation|resigned|forfeit(?:ed)?|lost)|win|won|victory) (?:by|of|for) "
)
_DRAWN = re.compile(
    rf"(?:(?:the )?game (?:is |was )?|agreed (?:to )?)?(?:a )?(?:drawn?|tied?)(?: agreed)?{_ENDS}"
)
_RESIGNED = re.compile(r"(?:(?:won )?by )?resign(?:s|ed|ation)?\W*+")


def result_told(reason: str, record: Record) -> str | None:
    """As "Light resigned" and "Ada won on time" do, where Ada is one of the players."""
    said = _simple(reason)
    if re.fullmatch(SCORE, said) and record.game.start().team == LIGHT:
        return claimed(said, record.game).word
    if _DRAWN.match(said):
        return DRAW
    if told := _TOLD.search(said):
        before = said[: told.start()]
        names = [before, re.split(r"[,;:(] ?| - ", before)[-1]]
    elif told := _TOLD_BACKWARDS.match(said):
        names = [said[told.end() :].rstrip(".")]
    else:
        return None
    players = [(_simple(record.tags.get(team.title(), "")), team) for team in (LIGHT, DARK)]
    teams = {team for name, team in (*players, *_TEAMS.items()) if name and name in names}
    if len(teams) != 1:
        return None
    return rival(teams.pop()) if told["loses"] else teams.pop()


def needs_a_loser(reason: str) -> bool:
    return bool(_RESIGNED.fullmatch(_simple(reason)))


def _simple(text: str) -> str:
    return " ".join(plain(text[:_LONGEST]).lower().split())
