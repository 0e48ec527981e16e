"""A name for this exact set of static files."""

import hashlib
from pathlib import Path

import django

STATIC = Path(__file__).parent / "static"


def _digest() -> str:
    digest = hashlib.sha256(django.__version__.encode())  # The admin's files come with Django.
    for path in sorted(STATIC.rglob("*.*")):
        digest.update(path.relative_to(STATIC).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]


RELEASE = _digest()
