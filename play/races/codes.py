"""A race's code, which is read off a projector and typed on a phone."""

import re
from random import Random

from accounts import typed_codes

LENGTH = 6
_CODE = re.compile(f"[{typed_codes.ALPHABET}]{{{LENGTH}}}")


def new(rng: Random) -> str:
    return typed_codes.new(LENGTH, rng)


def tidy(typed: str) -> str:
    return typed_codes.tidy(typed[:40])


def is_well_formed(code: str) -> bool:
    return bool(_CODE.fullmatch(code))
