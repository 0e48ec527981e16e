"""The commands that need no database, run as a person runs them."""

import json
import re

import pytest
from django.core.management import get_commands

from tests.making import AMBIGUOUS, TINY
from tests.servers import tatami


def test_generated_boards_solve_and_leave_no_data_folder(tmp_path):
    arguments = ["generate", "--game", "patches", "--size", "7x6", "--difficulty", "hard", "--count", 3, "--seed", 1]
    made = tatami(*arguments, "--symmetric", cwd=tmp_path)
    assert made.stdout == tatami(*arguments, "--symmetric").stdout
    solved = tatami("solve", "-", "--json", "--count", send=made.stdout, cwd=tmp_path)
    results = [json.loads(line) for line in solved.stdout.splitlines()]
    assert [(result["status"], result["difficulty"], result["solutions"]) for result in results] == [
        ("unique", "hard", 1)
    ] * 3
    assert (solved.returncode, list(tmp_path.iterdir())) == (0, [])


@pytest.mark.parametrize("theme", ["any", "pinwheel"])
def test_themed_boards_have_titles_and_solve(theme):
    made = tatami("generate", "--game", "patches", "--size", "7x7", "--theme", theme, "--count", 6, "--seed", 1)
    boards = [json.loads(line) for line in made.stdout.splitlines()]
    assert len(boards) == 6
    assert all(board["title"] for board in boards)
    assert ({board["theme"] for board in boards} == {"pinwheel"}) is (theme == "pinwheel")
    assert tatami("solve", "-", send=made.stdout).returncode == 0


def test_any_theme_gives_plain_boards_where_none_is_offered_and_says_so():
    made = tatami("generate", "--game", "patches", "--size", "7x5", "--theme", "any", "--seed", 1)
    assert "title" not in json.loads(made.stdout)
    assert "these boards are plain" in made.stderr


def test_solve_draws_the_board_and_explains():
    assert tatami("solve", "-", "--explain", send=TINY).stdout.splitlines()[:7] == [
        "┌───────────┐",
        "│ W   ·   · │",
        "├───────────┤",
        "│ ·   ·   3 │",
        "└───────────┘",
        "One solution. Easy, score 3.",
        "  1. Only one fit. There is room for just one patch around the 3 at row 2, column 3: "
        "3 wide by 1 tall from row 2, column 1.",
    ]


def test_solve_exits_with_1_when_a_board_is_not_unique():
    run = tatami("solve", "-", "--json", send=f"{TINY}\n{AMBIGUOUS}\n")
    assert run.returncode == 1
    assert [json.loads(line)["hardest"] for line in run.stdout.splitlines()] == ["only_reach", "guess"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve", "no-such-file"], "No such file"),
        (["solve", "-", "--time-limit", "0"], "more than 0"),
        (["convert", "-", "--to", "tatham"], "cannot hold"),
        (["generate", "--game", "shikaku", "--size", "99x9"], "1 to 64"),
        (["generate", "--game", "patches", "--size", "7x7", "--theme", "paisley"], "pinwheel"),
        (["generate", "--game", "patches", "--size", "6x6", "--theme", "diamond"], "not offered for 6×6 Patches"),
    ],
)
def test_bad_input_exits_with_2_and_a_sentence(arguments, message):
    run = tatami(*arguments, send=TINY)
    assert (run.returncode, run.stdout) == (2, "")
    assert message in run.stderr
    assert "Traceback" not in run.stderr


def test_solve_goes_on_past_a_bad_board_and_a_missing_file():
    run = tatami("solve", "no-such-file", "-", "--json", send=f"{{oops\n{TINY}\nnonsense\n{TINY}\n")
    assert len(run.stdout.splitlines()) == 2
    assert re.findall(r"No such file|Line \d", run.stderr) == ["No such file", "Line 1", "Line 3"]
    assert run.returncode == 2


def test_convert_goes_on_past_a_board_that_the_format_cannot_hold():
    run = tatami("convert", "-", "--to", "tatham", send=f"{TINY}\n{AMBIGUOUS}\n")
    assert run.stdout == "2x2:2b2\n"
    assert run.returncode == 2


def test_convert():
    assert tatami("convert", "-", "--to", "text", send=TINY).stdout == "W . .\n. . 3\n"


@pytest.mark.thorough
def test_a_command_on_a_new_folder_says_what_to_do(tmp_path):
    run = tatami("verify_boards", cwd=tmp_path)
    assert (run.returncode, "tatami prepare" in run.stderr, "Traceback" in run.stderr) == (1, True, False)


def test_the_usage_names_every_command_of_ours(tmp_path):
    ours = {name for name, app in get_commands().items() if app in ("config", "puzzles")}
    assert ours <= set(re.findall(r"\w+", tatami("--help", cwd=tmp_path).stdout))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("text", [TINY, AMBIGUOUS, "A title\n2 .\n. 2", "nonsense"])
def test_solve_says_the_same_when_one_of_djangos_options_brings_django_in(text):
    alone, with_django = (tatami("solve", "-", *more, send=text) for more in ([], ["--no-color"]))
    assert alone.stdout == with_django.stdout
    assert alone.stderr == with_django.stderr
    assert alone.returncode == with_django.returncode


def test_solve_does_not_load_django():
    run = tatami("solve", "-", send=TINY, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "puzzles.engine.solver" in run.stderr
    assert "django" not in run.stderr
