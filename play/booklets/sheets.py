"""Dealing a booklet's boards, and then their answers, onto sheets of paper."""

import json
from typing import Any

from django.utils.translation import gettext as _

from puzzles.engine.board import Board
from puzzles.engine.budget import Budget
from puzzles.engine.proof import prove_in_full
from puzzles.games import GAMES

from .sources import Item

_ANSWERS_TO_A_PAGE = 6
_SECONDS_FOR_ANSWERS = 5
_ROOM_MM = {1: (186, 220), 2: (186, 104), 4: (88, 104), 6: (88, 66)}
"""For one board, on the shorter paper, by how many share a page."""


def lay_out(items: list[Item], choices: dict[str, Any]) -> list[dict[str, Any]]:
    pages = _pages(items, choices["per_page"], choices["paper"], _("Puzzles"), has_name_line=choices["names"])
    if choices["answers"]:
        budget = Budget(_SECONDS_FOR_ANSWERS)
        solutions = [i["solution"] if "solution" in i else prove_in_full(i["code"], budget).solution for i in items]
        solved = [i | {"patches": json.dumps(found)} for i, found in zip(items, solutions, strict=True) if found]
        pages += _pages(solved, _ANSWERS_TO_A_PAGE, choices["paper"], _("Answers"), is_answers=True)
    return pages


def _pages(items: list[Item], most: int, paper: str, heading: str, **traits: bool) -> list[dict[str, Any]]:
    return [
        {
            "heading": heading,
            "classes": f"{paper} of-{each}",
            "boards": boards,
            "has_shapes": any(GAMES[item["board"].game].has_shapes for item in boards),
            "has_credits": any(item["title"] or item["setter"] for item in boards),
            **traits,
        }
        for each, boards in _share_out(items, most)
    ]


def _share_out(items: list[Item], most: int) -> list[tuple[int, list[Item]]]:
    """Give each page's layout and boards. A board whose digits would be too small goes on a page of fewer."""
    pages: list[tuple[int, list[Item]]] = []
    for item in items:
        own = max(each for each in _ROOM_MM if each == 1 or (each <= most and _is_legible(item["board"], each)))
        if pages and len(pages[-1][1]) < (each := min(own, pages[-1][0])):
            pages[-1] = each, [*pages[-1][1], item]
        else:
            pages.append((own, [item]))
    return pages


def _is_legible(board: Board, each: int) -> bool:
    width, height = _ROOM_MM[each]
    return min(width / board.width, height / board.height) >= GAMES[board.game].least_printed_cell_mm
