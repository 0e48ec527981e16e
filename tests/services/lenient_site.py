"""The site's settings, with rate limits so high that a fuzzer's requests reach the views."""

from config.settings import *  # noqa: F403
from config.settings import MIDDLEWARE

MIDDLEWARE = [*MIDDLEWARE, f"{__name__}.lift_limits"]


def lift_limits(get_response):
    from frontend import rates

    rates.PER_MINUTE.update(dict.fromkeys(rates.PER_MINUTE, 1_000_000))
    return get_response
