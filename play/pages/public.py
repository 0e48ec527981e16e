from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from play.caching import for_everyone


def page(request: HttpRequest, template: str, title: str, description: str, **context: Any) -> HttpResponse:
    """Render a public page. One with no description is kept out of search engines."""
    shared = {"origin": f"{request.scheme}://{request.get_host()}", "address": request.path}
    files: list[str] = [settings.STATIC_URL]
    response = render(
        request, template, shared | context | {"title": title, "description": description, "page_files": files}
    )
    # For the service worker: this release's folder, and then what the page needs, by its address from there.
    response["Page-Files"] = " ".join(dict.fromkeys(name.removeprefix(files[0]) or name for name in files))
    return for_everyone(response)
