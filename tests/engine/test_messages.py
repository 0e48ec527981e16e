"""What the engine and the formats say is whole messages, which a catalogue can be made from."""

import ast
import pickle
import re
from collections import Counter

import pytest

from puzzles.engine.board import Board, Clue
from puzzles.engine.code import decode
from puzzles.engine.hints.walkthrough import walkthrough
from puzzles.engine.messages import Message, plural
from puzzles.engine.naming import name_cells
from puzzles.engine.solver import Result, solve
from puzzles.engine.verdict import verdict
from tests.making import drawn, vectors
from tests.tools import ROOT

SOURCES = [*(ROOT / "puzzles/engine").rglob("*.py"), *(ROOT / "puzzles/formats").glob("*.py")]


def calls_to(*names):
    for path in [path for path in SOURCES if path.name != "messages.py"]:
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
                yield node


MESSAGES = list(calls_to("Message", "plural", "counted"))


def test_a_message_is_literal_and_has_an_argument_for_each_gap():
    assert len(MESSAGES) > 100
    for call in MESSAGES:
        _, *forms = map(ast.literal_eval, call.args)
        gaps = set(re.findall(r"%\((\w+)\)s", "".join(forms)))
        assert gaps | {"count"} == {keyword.arg for keyword in call.keywords} | {"count"}, forms


def test_no_two_messages_share_an_id():
    assert [id for id, uses in Counter(call.args[0].value for call in MESSAGES).items() if uses > 1] == []


def test_no_refusal_is_a_bare_string():
    refusals = calls_to("BoardError", "Unsolvable", "Unsound", "Unreachable")
    assert [ast.unparse(call) for call in refusals if isinstance(call.args[0], ast.Constant | ast.JoinedStr)] == []


@pytest.mark.parametrize(("count", "text"), [(0, "0 cells"), (1, "1 cell"), (2, "2 cells")])
def test_a_plural_goes_by_its_count(count, text):
    assert plural("cells", "%(count)s cell", "%(count)s cells", count=count) == text


def test_a_message_inside_a_message_survives_pickling():
    found = pickle.loads(pickle.dumps(verdict(solve(drawn("2 .\n. 2")))))
    assert found == "Several solutions. Two of them differ at row 1, column 2."
    assert found.as_json() == {
        "id": "verdict.several",
        "arguments": {"cell": {"id": "cell", "arguments": {"row": 1, "column": 2}}},
    }


def test_every_cell_of_the_largest_board_can_be_named_in_one_phrase():
    phrase = name_cells([divmod(index, 64) for index in range(64 * 64)])
    assert pickle.loads(pickle.dumps(phrase)).count(" and ") == 64 * 64 - 1


@pytest.mark.parametrize(
    ("board", "text"),
    [
        ("3 .\n. 2", "No solution. The numbers total 5 and the board has 4 cells."),
        ("4 .\n. ?", "No solution. The numbers total 4 of 4 cells, which leaves too few for the other clues."),
        ("W3 .\n. ?", "No solution. There is no room for the Wide 3 at row 1, column 1."),
        ("S . .", "No solution. No clue can reach row 1, column 2."),
        ("W . .\n. . 3", "One solution. Easy, score 3."),
    ],
)
def test_a_verdict_is_one_message(board, text):
    found = verdict(solve(drawn(board)))
    assert isinstance(found, Message)
    assert found == text


def test_a_board_that_was_given_up_has_a_verdict():
    assert verdict(Result(Board(1, 1, (Clue(0, 0),)))).id == "verdict.gave_up"


@pytest.mark.parametrize("by_position", [True, False])
def test_every_technique_is_worded_with_messages_and_numbers_alone(by_position):
    codes = ["a4x4-c4dt3x3xc3a", "a4x4-awg4a4x4c", "a4x4-xb2dsb3b3a", "a2x2-2b2", vectors("codes")["needs_chain"]]
    steps = [step for code in codes for step in walkthrough(solve(decode(code)), by_position=by_position)]
    assert len({step.title.id for step in steps}) == 7
    assert {type(value) for step in steps for value in step.text.arguments.values()} <= {Message, int}
