"""Boards laid out for printing."""

from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from play.pages.busy import or_busy
from play.pages.public import page
from puzzles import dailies

from . import sheets, sources
from .choices import MOST_BOARDS, BookletForm


@require_safe
@or_busy
def booklet(request: HttpRequest) -> HttpResponse:
    query = request.GET.copy()
    query.pop("boards", None)  # The form could not show boards that came in an address.
    context = _booklet_of(query)
    description = _("Print up to %(most)s Patches or Shikaku puzzles, with their answers if you like.")
    response = page(request, "booklets/booklet.html", _("Booklet"), description % {"most": MOST_BOARDS}, **context)
    response.status_code = 400 if context["form"].errors else 200
    return response


@csrf_exempt  # It reads no session. It is a POST because a setter's own boards would not fit an address.
@require_POST
@never_cache
@or_busy
def booklet_sheets(request: HttpRequest) -> HttpResponse:
    """The part of the page that follows the form."""
    context = _booklet_of(request.POST)
    return render(request, "booklets/update.html", context, status=400 if context["form"].errors else 200)


def _booklet_of(query: QueryDict) -> dict[str, Any]:
    today = dailies.today()
    form = BookletForm.of(query, today)
    if form.is_valid():
        try:
            items, notes = sources.pick(form.cleaned_data, today)
            pages = sheets.lay_out(items, form.cleaned_data)
            return {
                "form": form,
                "notes": notes,
                "count": len(items),
                "pages": pages,
                "own_title": form.cleaned_data["title"],
            }
        except ValidationError as error:
            form.add_error(None, error)
    return {"form": form, "pages": []}
