"""Every feature's routes, gathered."""

from itertools import chain

from . import converters, features  # noqa: F401 - converters registers <day:>

pages, api, in_no_language = (
    list(chain(*features.gather("urls", name))) for name in ("PAGES", "API", "IN_NO_LANGUAGE")
)
# Routes are tried in order, and every visit asks for these.
api.sort(key=lambda route: str(route.pattern) not in ("me/", "sync/", "groups/", "me/rating/"))
