"""Static files go out with few headers. Most are small, and the usual ones would weigh as much as the file."""

from django.http import HttpRequest, HttpResponse

from frontend.handler import Handler

# They never change, so nothing revalidates them, and the rest have a meaning only for pages.
_NEEDLESS = ["ETag", "Last-Modified", "Cross-Origin-Opener-Policy", "Referrer-Policy", "X-Request-ID"]
_NEEDLESS += ["Content-Security-Policy", "X-Frame-Options"]


def trim_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 200 and request.path.startswith("/static/"):
            for name in _NEEDLESS:
                del response[name]
        return response

    return middleware
