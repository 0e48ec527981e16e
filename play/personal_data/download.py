"""A player's own data, as a file."""

from typing import cast

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User

from . import contents


@require_safe
@never_cache
@login_required
def own_data(request: HttpRequest) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="tatami-account.json"'}
    return JsonResponse(contents.collect(cast(User, request.user)), headers=headers)
