"""Pages of classes. Those that a script fills are the same for everyone, and those to print are for teachers alone."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

import segno
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from frontend.prefixes import bare
from play.api.access import user_of
from play.booklets import sheets
from play.groups.models import Member
from play.pages import labels
from play.pages.busy import or_busy
from play.pages.public import page
from play.refusals import Missing
from puzzles.engine.budget import Budget
from puzzles.engine.code import decode
from puzzles.engine.generator.times_tables import TABLES

from . import assignments, boards, cards, pupils
from .access import teacher_at
from .models import AssignedBoard

_SECONDS_TO_DEAL = 5


@require_safe
def classes(request: HttpRequest) -> HttpResponse:
    description = _("Set Shikaku and Patches as homework, and see who is stuck. Pupils need no email.")
    return page(request, "classes/classes.html", _("Classes"), description)


@require_safe
def one_class(request: HttpRequest, class_id: UUID) -> HttpResponse:
    return page(request, "classes/class.html", _("Class"), "", data={"class_id": class_id}, **_choices())


@require_safe
def assignment(request: HttpRequest, class_id: UUID, assignment_id: UUID) -> HttpResponse:
    data = {"class_id": class_id, "assignment_id": assignment_id}
    return page(request, "classes/assignment.html", _("Homework"), "", data=data, **_choices())


@require_safe
def enter(request: HttpRequest) -> HttpResponse:
    """A card's code follows a #, so it reaches no log, and the page can tell nothing of its class."""
    return page(request, "classes/enter.html", _("Use your class card"), "")


@require_safe
def homework(request: HttpRequest) -> HttpResponse:
    return page(request, "classes/homework.html", _("Homework"), "", section="homework", waits=True)


def _for_teachers(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @require_safe
    @never_cache
    @or_busy
    @wraps(view)
    def answer(request: HttpRequest, class_id: UUID, **parts: Any) -> HttpResponse:
        if not user_of(request):
            return redirect_to_login(request.get_full_path())
        try:
            return view(request, teacher_at(request, class_id), **parts)
        except Missing as error:
            raise Http404(str(error)) from None

    return answer


@_for_teachers
def card_sheet(request: HttpRequest, teacher: Member) -> HttpResponse:
    """With `pupil` in the query, only theirs."""
    address, wanted = request.build_absolute_uri(bare(reverse("card"))), request.GET.getlist("pupil")
    shown = [
        {"name": pupil.nickname, "code": cards.printed(pupil.card.code), "qr": _qr(f"{address}#{pupil.card.code}")}
        for pupil in pupils.of_class(teacher.group_id).select_related("card")
        if not wanted or str(pupil.player and pupil.player.uuid) in wanted
    ]
    typed = address.partition("://")[2].removesuffix("/")
    return render(
        request, "classes/cards.html", {"title": _("Cards"), "group": teacher.group, "cards": shown, "typed": typed}
    )


@_for_teachers
def booklet(request: HttpRequest, teacher: Member, assignment_id: UUID) -> HttpResponse:
    """Where boards differ, each pupil has pages of their own. What is made before time runs out stays."""
    homework, has_answers = assignments.find(teacher, assignment_id), "answers" in request.GET
    sets = {homework.title: list(homework.boards.filter(member=None))}
    if homework.recipe:
        budget, sets = Budget(_SECONDS_TO_DEAL), {}
        for pupil in filter(homework.is_for, pupils.of_class(teacher.group_id)):
            budget.check()
            sets[f"{homework.title} · {pupil.nickname}"] = boards.of_pupil(homework, pupil)
    paper = "letter" if request.GET.get("paper") == "letter" else "a4"
    choices = {"per_page": 4, "paper": paper, "names": not homework.recipe, "answers": has_answers}
    laid_out = [(title, sheets.lay_out(list(map(_item, own)), choices)) for title, own in sets.items()]
    # All the answers come last, so that none is handed out with a pupil's pages.
    booklets = [
        (title, [each for each in pages if each.get("is_answers", False) == are_answers])
        for are_answers in (False, True)
        for title, pages in laid_out
    ]
    context = {"title": _("Booklet"), "homework": homework, "booklets": booklets, "choices": choices}
    return render(request, "classes/booklet.html", context)


def _choices() -> dict[str, Any]:
    counts = range(1, boards.MAX_BOARDS + 1)
    choices = {"games": labels.GAMES, "difficulties": labels.DIFFICULTIES, "sides": boards.SIDES, "tables": TABLES}
    return {"choices": choices | {"counts": counts}}


def _qr(link: str) -> str:
    return mark_safe(
        segno.make_qr(link, error="m").svg_inline(omitsize=True, svgclass="qr", lineclass=None, light="#fff")
    )


def _item(board: AssignedBoard) -> dict[str, Any]:
    name, grade = _("Board %(number)s") % {"number": board.number}, labels.DIFFICULTIES[board.difficulty]
    shown = {"board": decode(board.code), "code": board.code, "name": name, "grade": grade}
    return shown | {"title": "", "setter": "", "solution": board.solution}
