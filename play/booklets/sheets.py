"""Dealing a booklet's boards, and then their answers, onto sheets of paper."""

import json
from typing import Any

from django.utils.translation import gettext as _

from puzzles.engine.board import Game
from puzzles.engine.budget import Budget
from puzzles.engine.proof import prove_in_full

from .sources import Item

_ANSWERS_TO_A_PAGE = 6
_SECONDS_FOR_ANSWERS = 5


def lay_out(items: list[Item], choices: dict[str, Any]) -> list[dict[str, Any]]:
    pages = _pages(items, choices["per_page"], choices["paper"], _("Puzzles"), has_name_line=choices["names"])
    if choices["answers"]:
        budget = Budget(_SECONDS_FOR_ANSWERS)
        solutions = [i["solution"] if "solution" in i else prove_in_full(i["code"], budget).solution for i in items]
        solved = [i | {"patches": json.dumps(found)} for i, found in zip(items, solutions, strict=True) if found]
        pages += _pages(solved, _ANSWERS_TO_A_PAGE, choices["paper"], _("Answers"), is_answers=True)
    return pages


def _pages(items: list[Item], each: int, paper: str, heading: str, **traits: bool) -> list[dict[str, Any]]:
    return [
        {
            "heading": heading,
            "classes": f"{paper} of-{each}",
            "boards": boards,
            "has_shapes": any(item["board"].game == Game.PATCHES for item in boards),
            "has_credits": any(item["title"] or item["setter"] for item in boards),
            **traits,
        }
        for boards in (items[start : start + each] for start in range(0, len(items), each))
    ]
