"""Our own addresses. One with a code holds its board, and the others name a board that only their site has."""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from puzzles.engine.code import decode

from .credit import fitted
from .reading import Reading

_CODE = re.compile(r"(?:[^\s?#]*/)?(a[0-9]+x[0-9]+-[^\s/?#]*)/?(?:\?([^\s#]*))?(?:#\S*)?")
_PAGE = re.compile(
    r"(?:(?:https?://)?(?P<host>[^\s/?#]+))?(?:/[a-z]{2})?/"
    r"(?:(?P<section>catalog|shikaku|masters)/(?P<number>[0-9]{1,9})/?"
    r"|(?P<daily>daily/shikaku|daily)(?:/(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2}))?/?)?(?:[?#]\S*)?",
    re.I,
)


class Page(NamedTuple):
    host: str
    """Empty for a bare path."""
    section: str
    """`catalog`, `shikaku`, `masters`, `daily` or `daily/shikaku`."""
    key: str
    """A number or a date. It is empty for today's daily."""


class Site(NamedTuple):
    """What the reader needs of a site, to read the links that name its boards."""

    has_host: Callable[[str], bool]
    board_on: Callable[[Page], Reading]


def holds_code(link: str) -> bool:
    return "-" in link and bool(_CODE.fullmatch(link))


def read_code(link: str) -> Reading:
    match = _CODE.fullmatch(link)
    code, query = match.groups("") if match else (link, "")
    given = dict(parse_qsl(query.replace("&amp;", "&")))
    credit, notes = fitted(given.get("title"), given.get("by"))
    return Reading(decode(unquote(code)), notes, credit=credit)


def page_of(link: str) -> Page | None:
    if not (match := _PAGE.fullmatch(link)):
        return None
    section = match["section"] or match["daily"]
    if not section and "://" not in link:
        return None
    return Page((match["host"] or "").lower(), (section or "daily").lower(), match["number"] or match["day"] or "")
