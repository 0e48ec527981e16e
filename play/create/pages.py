"""Create, and My boards."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from play.pages.public import page


@require_safe
def create(request: HttpRequest) -> HttpResponse:
    description = _("Draw or import a Patches or Shikaku puzzle, check that it has one solution, and share it.")
    return page(request, "create/create.html", _("Create"), description)


@require_safe
def my_boards(request: HttpRequest) -> HttpResponse:
    return page(request, "create/my_boards.html", _("My boards"), _("The boards that you have made, finished or not."))


@csrf_exempt
def shared(request: HttpRequest) -> HttpResponse:
    """The service worker takes a picture that is shared to the app. Without one, Create asks for it again."""
    return redirect(reverse("create") + "#shared")
