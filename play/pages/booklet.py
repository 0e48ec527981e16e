"""A range of numbered boards, laid out for printing."""

import json
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from puzzles import catalog
from puzzles.engine.budget import Budget
from puzzles.engine.proof import prove_in_full

from . import labels
from .busy import or_busy
from .public import page

_MOST_BOARDS = 100
_ANSWERS_TO_A_PAGE = 6
_SECONDS_FOR_ANSWERS = 5
_DEFAULTS = {"collection": "catalog", "first": "1", "last": "12", "paper": "a4", "per_page": "4"}


class BookletForm(forms.Form):
    collection = forms.ChoiceField(label=_("Collection"), choices=labels.COLLECTIONS)
    first = forms.IntegerField(label=_("From No."), min_value=1, max_value=10**6)
    last = forms.IntegerField(label=_("To No."), min_value=1, max_value=10**6)
    paper = forms.ChoiceField(
        label=_("Paper"), choices=[("a4", _("A4")), ("letter", pgettext_lazy("paper size", "Letter"))]
    )
    per_page = forms.TypedChoiceField(label=_("To a page"), choices=[(n, n) for n in (1, 2, 4, 6)], coerce=int)
    answers = forms.BooleanField(label=_("Answers"), required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors and not 0 <= data["last"] - data["first"] < _MOST_BOARDS:
            raise forms.ValidationError(
                _("A booklet holds 1 to %(most)s boards, from the lower number up."), params={"most": _MOST_BOARDS}
            )
        return data


@require_safe
@or_busy
def booklet(request: HttpRequest) -> HttpResponse:
    form = BookletForm(_DEFAULTS | request.GET.dict())
    pages = _lay_out(**form.cleaned_data) if form.is_valid() else []
    description = gettext("Print up to %(most)s Patches or Shikaku puzzles, with their answers if you like.")
    response = page(
        request, "booklet", gettext("Booklet"), description % {"most": _MOST_BOARDS}, form=form, pages=pages
    )
    response.status_code = 400 if form.errors else 200
    return response


def _lay_out(collection: str, first: int, last: int, paper: str, per_page: int, answers: bool) -> list[dict[str, Any]]:
    entries = catalog.listed(collection).filter(number__range=(first, last)).order_by("number")
    boards = [
        {"number": entry.number, "board": entry.board, "difficulty": labels.DIFFICULTIES[entry.board.difficulty]}
        for entry in entries
    ]
    pages = _pages(boards, per_page, paper, gettext("Puzzles"))
    if answers:
        budget = Budget(_SECONDS_FOR_ANSWERS)
        solved = [
            {**item, "patches": json.dumps(prove_in_full(entry.board.code, budget).solution)}
            for item, entry in zip(boards, entries, strict=True)
        ]
        pages += _pages(solved, _ANSWERS_TO_A_PAGE, paper, gettext("Answers"))
    return pages


def _pages(boards: list[dict[str, Any]], each: int, paper: str, heading: str) -> list[dict[str, Any]]:
    return [
        {"heading": heading, "classes": f"{paper} of-{each}", "boards": boards[start : start + each]}
        for start in range(0, len(boards), each)
    ]
