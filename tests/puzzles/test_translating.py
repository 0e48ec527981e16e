"""The solver's routes in a made-up language, answered in the web process and in a child."""

import pytest
from django.utils import translation

from puzzles import isolation
from puzzles.engine.messages import plural
from puzzles.translating import translate
from tests.making import AMBIGUOUS, TINY

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def bracketed(monkeypatch):
    """A language that puts each message in brackets, and whose plural starts at three."""
    monkeypatch.setattr(translation, "pgettext", lambda context, english: f"[{english}]")
    monkeypatch.setattr(translation, "npgettext", lambda context, one, many, count: f"[{many if count > 2 else one}]")


@pytest.fixture(params=["here", "in a child"])
def ask(request, guest_api, monkeypatch):
    monkeypatch.setattr(isolation, "_SECONDS_HERE", 60 if request.param == "here" else -1)
    return lambda path, **body: guest_api.post(path, body).json()


def test_the_language_chooses_the_plural():
    assert translate(plural("cells", "%(count)s cell", "%(count)s cells", count=2)) == "[2 cell]"


def test_a_step_is_translated_and_has_its_id_and_arguments(ask):
    (step,) = ask("hint/", code=TINY, patches=[])["steps"]
    assert step["title"] == "[Only one fit]"
    assert step["text"] == "[There is room for just one patch around [this 3].]"
    assert step["message"] == {
        "id": "only_fit.first",
        "arguments": {"clue": {"id": "clue.number", "arguments": {"number": 3}}},
    }


def test_the_steps_of_a_solution_are_translated(ask):
    assert {step["text"][0] for step in ask("solution/", code=TINY, explain=True)["steps"]} == {"["}


def test_findings_are_translated(ask):
    found = ask("analyse/", text="100%(x)s\nW . .\n. . 3")
    assert found["verdict"] == "[One solution. [Easy], score 3.]"
    assert found["verdict_message"]["id"] == "verdict.unique"
    assert found["notes"] == ['[Line 1 was skipped: "100%(x)s".]']
    assert found["exports"][-1]["refused"] == "[[A Tatham game ID] cannot hold Square, Wide or Tall clues.]"


def test_a_refusal_is_translated(ask):
    refusal = ask("hint/", code=AMBIGUOUS.replace("2b2", "2b3"), patches=[])
    assert refusal == {"code": "bad_board", "detail": "[The board has no solution.]"}
