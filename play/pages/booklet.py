"""A range of numbered boards, laid out for printing."""

import json
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from puzzles import catalog
from puzzles.engine.proof import prove
from puzzles.models import Collection

from . import labels
from .public import page

_MOST_BOARDS = 100
_DESCRIPTION = f"Print up to {_MOST_BOARDS} Patches or Shikaku puzzles, with their answers if you like."
_ANSWERS_TO_A_PAGE = 6
_DEFAULTS = {"collection": "catalog", "first": "1", "last": "12", "paper": "a4", "per_page": "4"}


class BookletForm(forms.Form):
    collection = forms.ChoiceField(choices=[(Collection.CATALOG, "Catalog"), (Collection.LIBRARY, "Shikaku")])
    first = forms.IntegerField(label="From No.", min_value=1, max_value=10**6)
    last = forms.IntegerField(label="To No.", min_value=1, max_value=10**6)
    paper = forms.ChoiceField(choices=[("a4", "A4"), ("letter", "Letter")])
    per_page = forms.TypedChoiceField(label="To a page", choices=[(n, n) for n in (1, 2, 4, 6)], coerce=int)
    answers = forms.BooleanField(required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors and not 0 <= data["last"] - data["first"] < _MOST_BOARDS:
            raise forms.ValidationError(f"A booklet holds 1 to {_MOST_BOARDS} boards, from the lower number up.")
        return data


@require_safe
def booklet(request: HttpRequest) -> HttpResponse:
    form = BookletForm(_DEFAULTS | request.GET.dict())
    pages = _lay_out(**form.cleaned_data) if form.is_valid() else []
    response = page(request, "booklet", "Booklet", _DESCRIPTION, form=form, pages=pages)
    response.status_code = 400 if form.errors else 200
    return response


def _lay_out(collection: str, first: int, last: int, paper: str, per_page: int, answers: bool) -> list[dict[str, Any]]:
    entries = catalog.listed(collection).filter(number__range=(first, last)).order_by("number")
    boards = [
        {"number": entry.number, "board": entry.board, "difficulty": labels.DIFFICULTIES[entry.board.difficulty]}
        for entry in entries
    ]
    pages = _pages(boards, per_page, paper, "Puzzles")
    if answers:
        solved = [
            {**item, "patches": json.dumps(prove(entry.board.code).solution)}
            for item, entry in zip(boards, entries, strict=True)
        ]
        pages += _pages(solved, _ANSWERS_TO_A_PAGE, paper, "Answers")
    return pages


def _pages(boards: list[dict[str, Any]], each: int, paper: str, heading: str) -> list[dict[str, Any]]:
    return [
        {"heading": heading, "classes": f"{paper} of-{each}", "boards": boards[start : start + each]}
        for start in range(0, len(boards), each)
    ]
