"""A deflated save takes a fifth of the room. Its column holds JSON, so it is a string there.

What an earlier release stored is an object, until it next changes.
"""

import json
import zlib
from base64 import b64decode, b64encode
from typing import Any

from django.db import models

from .merging import compact


def pack(text: str) -> str:
    return b64encode(zlib.compress(text.encode())).decode()


def unpack(stored: Any) -> Any:
    return json.loads(zlib.decompress(b64decode(stored))) if isinstance(stored, str) else stored


class PackedField(models.JSONField):
    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        return unpack(super().from_db_value(value, expression, connection))

    def get_prep_value(self, value: Any) -> Any:
        return pack(compact(value)) if isinstance(value, dict) else value

    def deconstruct(self) -> Any:
        name, _, args, options = super().deconstruct()
        return name, "django.db.models.JSONField", args, options  # A migration sees the column as it is.
