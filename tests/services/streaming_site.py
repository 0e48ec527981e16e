"""The site's settings and routes, with streams of 200 MB that read the database as they go."""

from django.http import StreamingHttpResponse
from django.urls import path
from django.utils.functional import SimpleLazyObject

from config.settings import *  # noqa: F403

ROOT_URLCONF = __name__
CHUNK_BYTES, CHUNKS = 250_000, 800


def stream(request, kind):
    from puzzles.models import CatalogEntry

    numbers = CatalogEntry.objects.filter(collection="catalog").order_by("number").values_list("number", flat=True)

    def chunks():
        rows = numbers.iterator(10) if kind == "cursor" else (numbers[index] for index in range(CHUNKS))
        for number in rows:
            if kind == "broken" and number == 3:
                raise ValueError("The stream broke.")
            yield b"%d" % number + b" " * (CHUNK_BYTES - len(str(number)))

    return StreamingHttpResponse(chunks())


def routes():
    from config import urls

    return [path("stream/<kind>/", stream), *urls.urlpatterns]


urlpatterns = SimpleLazyObject(routes)
