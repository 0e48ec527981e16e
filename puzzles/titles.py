"""A title or a credit that an editor writes, and how they travel in files."""

import unicodedata

from .engine.board import BoardError
from .formats.credit import MAX_SETTER, plain
from .formats.reading import Reading
from .models import MAX_TITLE, Board

_LONGEST = {"theme": 40, "title_key": 64, "own_title": MAX_TITLE, "setter": MAX_SETTER}


def clean(text: str, most: int = MAX_TITLE) -> str:
    title = " ".join(text.split())
    if len(title) > most:
        raise BoardError(f"A title has up to {most} characters, and this has {len(title):,}.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in title):
        raise BoardError("A title cannot hold control characters.")
    return title


def clean_setter(text: str) -> str:
    if len(name := plain(text)) > MAX_SETTER:
        raise BoardError(f"A setter's name has up to {MAX_SETTER} characters, and this has {len(name):,}.")
    return name


def for_export(board: Board) -> dict[str, str]:
    return {name: getattr(board, name) for name in _LONGEST if getattr(board, name)}


def from_file(reading: Reading) -> dict[str, str]:
    """Read what `for_export` wrote, or else any format's own title and setter.

    A themed board's `title` is only for people, since it is in one language.
    """
    given = {name: reading.extra[name] for name in _LONGEST if reading.extra.get(name) is not None}
    for name, value in given.items():
        if not isinstance(value, str):
            raise BoardError(f'"{name}" must be text.')
    title = given.get("own_title") or ("" if given.get("title_key") else reading.credit.title)
    keys = {name: clean(given[name], _LONGEST[name]) for name in ("theme", "title_key") if name in given}
    credit = {"own_title": plain(title)[:MAX_TITLE].rstrip(), "setter": reading.credit.setter}
    return keys | {name: value for name, value in credit.items() if value}


def update(board: Board, fields: dict[str, str]) -> bool:
    """Say whether anything changed."""
    changed = {name: value for name, value in fields.items() if getattr(board, name) != value}
    if changed:
        Board.objects.filter(pk=board.pk).update(**changed)
        board.refresh_from_db(fields=list(changed))
    return bool(changed)
