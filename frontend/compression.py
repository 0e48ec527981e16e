"""Brotli, for answers that are made once and sent often. The rest are gzipped, which costs less."""

import re

import brotli
from django.http import HttpRequest

_SLOW_PAST = 100_000


def takes_brotli(request: HttpRequest) -> bool:
    return bool(re.search(r"\bbr\b", request.META.get("HTTP_ACCEPT_ENCODING", "")))


def compress(body: bytes) -> bytes:
    return bytes(brotli.compress(body, quality=11 if len(body) < _SLOW_PAST else 5))
