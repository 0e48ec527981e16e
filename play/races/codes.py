"""A race's code, which is read off a projector and typed on a phone."""

import re
import unicodedata
from random import Random

LENGTH = 6
ALPHABET = "BCDFHJLMNPQRTVWXZ679"
"""No vowel, nor a digit that reads as one, and only one of each pair that looks alike."""

_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
_UNWELCOME = re.compile(r"(.)\1\1|CNT|DMN|FCC|FCQ|N[69]R|PRN|TWT|WTF|69")


def new(rng: Random) -> str:
    while _UNWELCOME.search(code := "".join(rng.choices(ALPHABET, k=LENGTH))):
        pass
    return code


def tidy(typed: str) -> str:
    """Forgive case, spaces, dashes and a Japanese keyboard's wide letters."""
    return re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", typed[:40])).upper()


def is_well_formed(code: str) -> bool:
    return bool(_CODE.fullmatch(code))
