"""The Content-Security-Policy. django-csp's own middleware would build it twice for each response."""

from csp.constants import HEADER
from csp.utils import build_policy
from django.http import HttpRequest, HttpResponse

from frontend.handler import Handler


def add_policy(get_response: Handler) -> Handler:
    policy = build_policy()

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault(HEADER, policy)
        return response

    return middleware
