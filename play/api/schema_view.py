"""Apart from schema.py, which DRF loads while it builds any view."""

from typing import Any

from django.http import HttpRequest, HttpResponseBase
from drf_spectacular.views import SpectacularAPIView


class SchemaView(SpectacularAPIView):
    """This API's OpenAPI schema, in English. `?format=json` gives it as JSON."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        query = request.GET.copy()
        query.pop("lang", None)  # Django would keep a catalogue in memory for every name that it was given.
        request.GET = query  # type: ignore[assignment]
        return super().dispatch(request, *args, **kwargs)
