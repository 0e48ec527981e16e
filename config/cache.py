"""A cache that outlives Redis, so that rate limits and signing in do too."""

import logging
import re
import time
from functools import cached_property
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import Redis, RedisError

_REST_SECONDS = 5
logger = logging.getLogger(__name__)


def _rest(error: RedisError) -> None:
    """Without a rest, every call would wait out the timeout of a hung server."""
    RedisOrLocalCache.resting_until = time.monotonic() + _REST_SECONDS
    logger.warning("Redis failed (%s), so this process counts by itself.", error)


def _or_local(name: str) -> Any:
    def method(self: "RedisOrLocalCache", *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= self.resting_until:
            try:
                return getattr(RedisCache, name)(self, *args, **kwargs)
            except RedisError as error:
                _rest(error)
        return getattr(self.local, name)(*args, **kwargs)

    return method


class RedisOrLocalCache(RedisCache):
    resting_until = 0.0  # For the whole process, since each thread has a cache of its own.

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        # Celery's manual spells it CERT_REQUIRED, which redis-py refuses, and the two share one URL.
        super().__init__(re.sub(r"(?<=ssl_cert_reqs=)CERT_(\w+)", lambda word: word[1].lower(), server), params)
        self.local = LocMemCache("without-redis", {"OPTIONS": {"MAX_ENTRIES": 10_000}})

    def count(self, key: str, amount: int, seconds: int) -> int:
        """`add` and `incr` take three round trips, and this takes one."""
        if time.monotonic() >= self.resting_until:
            both = self._client.pipeline(transaction=False)
            both.incrby(name := self.make_key(key), amount)
            both.expire(name, seconds)
            try:
                return int(both.execute()[0])
            except RedisError as error:
                _rest(error)
        return amount if self.local.add(key, amount, seconds) else self.local.incr(key, amount)

    @cached_property
    def _client(self) -> Redis:
        return self._cache.get_client(write=True)  # type: ignore[attr-defined,no-any-return]

    add = _or_local("add")
    get = _or_local("get")
    set = _or_local("set")
    touch = _or_local("touch")
    delete = _or_local("delete")
    incr = _or_local("incr")
    has_key = _or_local("has_key")
    get_many = _or_local("get_many")
    set_many = _or_local("set_many")
    delete_many = _or_local("delete_many")
    clear = _or_local("clear")
