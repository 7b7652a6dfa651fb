"""What a page may ask the coach."""

import pytest

from pipworks.app.study.coach import QUESTIONS
from pipworks.core.serialization import to_json
from tests.support.findings import NEARLY_HOME

pytestmark = pytest.mark.parametrize("server", ["sqlite"], indirect=True)
HERE = {"game": "movers", "position": NEARLY_HOME}


def test_every_question_is_answered_as_its_function_answers_it(server):
    findings = server.http.post("/ui/coach/review", json=HERE | {"steps": ["1xb2"]}).json()
    asked = {
        "hints": HERE,
        "review": HERE | {"steps": ["1xb2"], "moves_before": 4, "light_chance": 0.3},
        "judge": HERE | {"move": "1xb2"},
        "summary": {"game": "movers", "findings": findings, "seats": "DM=human"},
        "annotate": {
            "record": f'[Game "movers"] [Position "{NEARLY_HOME}"] 1xb2',
            "findings": findings,
        },
    }
    for name, question in QUESTIONS.items():
        answer = server.http.post(f"/ui/coach/{name}", json=asked[name])
        assert answer.text == to_json(question(**asked[name]))
    (turn,) = server.http.post("/ui/board/review", json=HERE | {"steps": ["1xb2"]}).json()
    assert (turn["verdict"], turn["turn"]["better"]) == ("blunder", "1-a2-b2-c3")

    for change in ({"loss": 1e308}, {"verdict": "howler"}, {"seat": "X"}, {"line": ["9-z9"]}):
        spoilt = asked["annotate"] | {"findings": [findings[0] | change]}
        assert server.http.post("/ui/coach/annotate", json=spoilt).status_code == 422, change


@pytest.mark.parametrize(
    ("question", "body", "status", "words"),
    [
        ("riddle", HERE, 404, "no such question"),
        ("judge", HERE, 422, "move is missing"),
        ("judge", HERE | {"move": "2-a1"}, 422, "home"),
        ("review", HERE | {"steps": ["pass"] * 17}, 422, "at most 16"),
        ("review", HERE | {"light_chance": 2}, 422, "at most 1"),
        ("summary", [], 422, "JSON object"),
        ("annotate", {"record": "", "findings": []}, 422, "no game"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(server, question, body, status, words):
    answer = server.http.post(f"/ui/coach/{question}", json=body)
    assert (answer.status_code, words in answer.json()["detail"]) == (status, True), answer.text
