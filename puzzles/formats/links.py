"""Links, codes and game IDs: finding them among words, and choosing what reads each. None is ever fetched."""

import re
from collections.abc import Callable
from functools import partial
from urllib.parse import unquote

from puzzles.engine.board import BoardError
from puzzles.engine.messages import Message

from . import own_links, penpa, puzzlink, pzprv3, tatham
from .own_links import Site
from .reading import Reading, quote

Read = Callable[[], Reading]

_LONGEST = 32_000
_IN_LINK = r"""[!#-;=?-Z\\^_a-z~…]"""
_LINK = re.compile(
    rf"(?:https?://(?:\[[0-9a-f:]+\])?|(?<![!-&)-9=?-Z_a-z])(?:[a-z0-9.-]{{1,80}}\.[a-z]{{2,12}}/|a[0-9]+x[0-9]+-|[0-9]+x[0-9]+:(?=\w)))"
    rf"(?:(?:title|by|from)=[^\s<>\"&#\]]*|{_IN_LINK})*+"
)
_AFTER_LINK = ",;:!?)'*。、」\uff09"
_HOST = re.compile(r"(?:https?://)?(?:[^/?#@]*@)?([^/?#]*)")
_DUPLICATE = re.compile(r"[^?\s]*\?(?:[^&/\s]*&)*+(pzprv3.*)")


def in_line(line: str, site: Site | None) -> dict[str, Read]:
    """Return what reads each link of a line that is meant as a board."""
    bare = line.strip().strip("<>\"'`")  # Mail and chat put these around a link.
    found = [match[0] for match in _LINK.finditer(line)]
    if (not found or (found[0] == bare and bare.count("://") < 2) or _DUPLICATE.match(bare)) and (
        read := _reader_of(bare, site)
    ):
        return {bare: read} if "=" in bare or bare == _trimmed(bare) else _readers([_trimmed(bare)], site)
    return _readers([_trimmed(link) for link in found], site)


def refusal(text: str) -> BoardError | None:
    """Say why the first link in a text, which holds no board that we can read, is of no use."""
    found = next((match[0] for match in _LINK.finditer(text) if "://" in match[0]), None)
    return BoardError(_no_board(found)) if found else None


def _readers(found: list[str], site: Site | None) -> dict[str, Read]:
    return {link: read for link in found if (read := _reader_of(link, site))}


def _trimmed(link: str) -> str:
    """Take off the sentence's punctuation. A dot straight after puzz.link's cells may be a clue, so that stays."""
    bare = link.rstrip(_AFTER_LINK + ".")
    if puzzlink.matches(bare[:_LONGEST]) or "pzprv3" in bare:
        return link[: len(link) - len(link[len(bare) :].lstrip("."))]
    return bare


def _reader_of(link: str, site: Site | None) -> Read | None:
    if duplicate := _DUPLICATE.fullmatch(link):
        return partial(pzprv3.read_with_credit, unquote(duplicate[1]))
    if len(link) > _LONGEST or link.startswith(pzprv3.START):
        return None
    if penpa.matches(link):
        return partial(penpa.read, link)
    if own_links.holds_code(link):
        return partial(own_links.read_code, link)
    if tatham.matches(link):
        return lambda: Reading(tatham.read(link))
    if puzzlink.matches(link) and ("?" in link or "." not in link.partition("/")[0]):
        return partial(puzzlink.read, link)
    if page := own_links.page_of(link):
        if site and (not page.host or site.has_host(page.host)):
            return partial(site.board_on, page)
        if page.key:
            return partial(_refuse, _ELSEWHERE)
    return None


def _refuse(message: Message) -> Reading:
    raise BoardError(message)


def _no_board(link: str) -> Message:
    host = _HOST.match(link)
    return Message(
        "link.unreadable",
        "This link to %(site)s holds no board that we can read, and links are never fetched. "
        "One that does: %(example)s",
        site=quote(host[1] if host else link),
        example=puzzlink.EXAMPLE,
    )


_ELSEWHERE = Message(
    "link.other_site",
    "This link names a board that only its own site has, so we cannot read it here. "
    "If that is a Tatami site, paste the link on its Create page.",
)
