"""The site's settings and routes, with rate limits so high that a fuzzer's requests reach the views."""

from django.utils.functional import SimpleLazyObject

from config.settings import *  # noqa: F403

ROOT_URLCONF = __name__


def lenient_routes():
    from config import urls
    from play.api import limits

    limits.PER_MINUTE.update(dict.fromkeys(limits.PER_MINUTE, 1_000_000))
    return urls.urlpatterns


urlpatterns = SimpleLazyObject(lenient_routes)
