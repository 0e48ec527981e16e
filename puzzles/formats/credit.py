"""A board's title and its setter's name. They are plain text on one line, and no part of the board's code."""

import re
from typing import NamedTuple

from puzzles.engine.messages import counted

MAX_TITLE = 60
MAX_SETTER = 40

_BREAKS = re.compile("[\x00-\x1f\x7f-\x9f]")
_UNSEEN = re.compile("[\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")  # Some would reorder the words nearby.


class Credit(NamedTuple):
    title: str = ""
    setter: str = ""

    def as_dict(self) -> dict[str, str]:
        return {name: value for name, value in self._asdict().items() if value}


NO_CREDIT = Credit()


def plain(text: object) -> str:
    """Put text on one line, with no control characters. Anything but text is empty."""
    return " ".join(_UNSEEN.sub("", _BREAKS.sub(" ", text)).split()) if isinstance(text, str) else ""


def fitted(title: object, setter: object) -> tuple[Credit, list[str]]:
    """Make a credit of what a file says, with a note on each part that had to be cut short."""
    whole = Credit(plain(title), plain(setter))
    notes: list[str] = []
    if len(whole.title) > MAX_TITLE:
        notes.append(counted("credit.long_title", "The title was cut to %(count)s characters.", count=MAX_TITLE))
    if len(whole.setter) > MAX_SETTER:
        notes.append(
            counted("credit.long_setter", "The setter's name was cut to %(count)s characters.", count=MAX_SETTER)
        )
    return Credit(whole.title[:MAX_TITLE].rstrip(), whole.setter[:MAX_SETTER].rstrip()), notes
