from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from play.caching import for_everyone


def page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    context |= {"title": title, "origin": f"{request.scheme}://{request.get_host()}"}
    return for_everyone(render(request, f"play/{template}.html", context))
