"""Codes that are read off a screen or a card, and typed."""

import re
import unicodedata
from random import Random

ALPHABET = "BCDFHJLMNPQRTVWXZ679"
"""No vowel, nor a digit that reads as one, and only one of each pair that looks alike."""

_UNWELCOME = re.compile(r"(.)\1\1|CNT|DMN|FCC|FCQ|N[69]R|PRN|TWT|WTF|69")


def new(length: int, rng: Random) -> str:
    while _UNWELCOME.search(code := "".join(rng.choices(ALPHABET, k=length))):
        pass
    return code


def tidy(typed: str) -> str:
    """Forgive case, spaces, dashes, a Japanese keyboard's wide letters, and the rest of a pasted link."""
    return re.sub(
        r"[\s\u2010-\u2015\u2212\u30fc-]", "", unicodedata.normalize("NFKC", typed).rpartition("#")[2]
    ).upper()
