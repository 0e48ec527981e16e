"""The review's page."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.pages.public import page


@require_safe
def review(request: HttpRequest) -> HttpResponse:
    return page(request, "review/review.html", _("Your solve"), "")
