"""An assignment's boards: listed ones, a teacher's own, or fresh ones. Each is proven before it is set."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from random import Random, SystemRandom
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from frontend.database import let_go
from play import in_play
from play.groups.models import Member
from play.numbered import boards_numbered
from play.refusals import Invalid
from puzzles import isolation, solver_api
from puzzles.engine.board import Game, Patch
from puzzles.engine.budget import Budget, OutOfBudget, Overloaded
from puzzles.engine.code import decode, digest, encode, likeness
from puzzles.engine.generator import Recipe, Unreachable, generate
from puzzles.engine.generator.times_tables import width_for
from puzzles.engine.grading import DIFFICULTIES, Difficulty
from puzzles.engine.proof import Proven, prove_in_full
from puzzles.formats.json_board import describe

from .models import AssignedBoard, Assignment

MAX_BOARDS = 20
SIDES = (4, 5, 6, 7, 8, 10)
_SECONDS_FOR_A_SET = 8
_SECONDS_FOR_A_DIFFICULTY = 0.8
_TRIES_FOR_A_NEW_BOARD = 50


def listed(game: str, numbers: Sequence[int]) -> list[AssignedBoard]:
    budget = Budget(_SECONDS_FOR_A_SET)
    return [_proven(prove_in_full(board.code, budget)) for board in boards_numbered(game, numbers)]


def own(typed: Sequence[str]) -> list[AssignedBoard]:
    codes = list(dict.fromkeys(encode(decode(code)) for code in typed))
    if in_play.among(codes, None):
        raise in_play.InPlay
    let_go()
    slots = [settings.DATA_DIR / "booklet.lock"]
    found = isolation.ask(solver_api.answers, seconds=_SECONDS_FOR_A_SET, slots=slots, codes=codes)["boards"]
    for number, answer in enumerate(found, 1):
        if not answer["difficulty"]:
            text = _("Ticked board %(number)s needs one solution and no guessing. Open it in Create to see why.")
            raise Invalid("unsound_board", text % {"number": number})
    return [_board(code, answer["difficulty"], answer["patches"]) for code, answer in zip(codes, found, strict=True)]


def recipe_for(game: str, side: int, difficulty: str | None, tables: Collection[int]) -> Recipe:
    tables = tuple(sorted(set(tables)))
    width = width_for(side, tables) if tables else side
    return Recipe(Game(game), width, side, Difficulty(difficulty) if difficulty else None, tables=tables)


def fresh(recipe: Recipe, count: int, seen: Iterable[str], rng: Random) -> tuple[list[AssignedBoard], Recipe]:
    """Return the recipe as it ended. A tiny board, or one of sevens, may not come as hard as was asked."""
    budget, seen, boards = Budget(_SECONDS_FOR_A_SET), set(seen), list[AssignedBoard]()
    while len(boards) < count:
        try:
            budget.check()
        except Overloaded:
            raise
        except OutOfBudget:
            raise Invalid("too_slow", _("These boards take too long to make. Ask for fewer, or for others.")) from None
        if proven := _new_board(recipe, seen, rng):
            boards.append(_proven(proven))
            seen.add(proven.code)
        elif recipe.difficulty:
            easier = DIFFICULTIES[: DIFFICULTIES.index(recipe.difficulty)]
            recipe = replace(recipe, difficulty=easier[-1] if easier else None)
    return boards, recipe


def stored_form(recipe: Recipe, count: int) -> dict[str, Any]:
    return {"game": recipe.game, "side": recipe.height, "count": count} | {
        name: value for name, value in asdict(recipe).items() if name in ("difficulty", "tables")
    }


def of_pupil(assignment: Assignment, pupil: Member) -> list[AssignedBoard]:
    """Boards of their own are made when they are first wanted."""
    found = assignment.boards.filter(member=pupil if assignment.recipe else None)
    if (boards := list(found)) or not assignment.recipe:
        return boards
    wish = dict(assignment.recipe)
    count, seen = wish.pop("count"), set_before(pupil.group_id, pupil)
    let_go()
    try:
        boards, _recipe = fresh(recipe_for(**wish), count, seen, SystemRandom())
    except Invalid:  # The class's sample is better than no homework.
        boards = [_board(each.code, each.difficulty, each.solution) for each in assignment.boards.filter(member=None)]
    with suppress(IntegrityError), transaction.atomic():  # Another request came first, or it was deleted.
        store(assignment, boards, pupil)
    return list(found.all())


def set_before(class_id: UUID, pupil: Member | None = None) -> list[str]:
    """A board that came again would be solved already."""
    boards = AssignedBoard.objects.filter(Q(member=None) | Q(member=pupil), assignment__group=class_id)
    return list(boards.values_list("code", flat=True))


def store(assignment: Assignment, boards: list[AssignedBoard], pupil: Member | None = None) -> None:
    for number, board in enumerate(boards, 1):
        board.assignment, board.member, board.number = assignment, pupil, number
    AssignedBoard.objects.bulk_create(boards)


def as_json(board: AssignedBoard) -> dict[str, Any]:
    return describe(decode(board.code), board.difficulty, None)


def _new_board(recipe: Recipe, seen: set[str], rng: Random) -> Proven | None:
    budget = Budget(_SECONDS_FOR_A_DIFFICULTY)
    try:
        made = (generate(recipe, rng, budget) for _try in range(_TRIES_FOR_A_NEW_BOARD))
        return next((proven for proven in made if proven.code not in seen), None)
    except Overloaded:
        raise
    except (OutOfBudget, Unreachable):
        return None


def _proven(proven: Proven) -> AssignedBoard:
    return _board(proven.code, proven.difficulty, proven.solution)


def _board(code: str, difficulty: str, solution: list[Patch]) -> AssignedBoard:
    keys = {"digest": digest(code), "fingerprint": likeness(code)}
    return AssignedBoard(code=code, difficulty=difficulty, solution=list(map(list, solution)), **keys)
