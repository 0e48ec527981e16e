from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from play.caching import for_everyone


def page(request: HttpRequest, template: str, title: str, description: str, **context: Any) -> HttpResponse:
    """Render a public page. One with no description is kept out of search engines."""
    shared = {"origin": f"{request.scheme}://{request.get_host()}", "address": request.path}
    context = shared | context | {"title": title, "description": description}
    return for_everyone(render(request, f"play/{template}.html", context))
