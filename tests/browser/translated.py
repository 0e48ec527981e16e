"""Lets a test that is written in English drive the site in another language, by looking its words up."""

import re
from functools import cache

from babel.messages.pofile import read_po
from django.utils import translation
from playwright.sync_api import Locator, LocatorAssertions, Page

from frontend import prefixes
from frontend.compiling import SOURCES

_ARGUMENT = re.compile(r"%\((\w+)\)[sd]|\{(\w+)\}")
_TAG = re.compile(r"</?[a-z][^<>]*>")


def speak(monkeypatch, language):
    """Playwright then opens the language's twin of each address, and finds things by their translated words."""

    def change(owner, method, arguments):
        plain = getattr(owner, method)

        def changed(self, *args, **options):
            args, options = arguments(*args, **options)
            return plain(self, *args, **options)

        monkeypatch.setattr(owner, method, changed)

    def by_words(words, exact=False, **options):
        return [look_up(language, words, exact=exact)], options

    def by_role(role, name=None, exact=False, **options):
        return [role], options | {"name": look_up(language, name, exact=exact)}

    def twin(address, **options):
        return [re.sub(r"(^|(?<=next=))/", f"{prefixes.prefix_of(language)}/", address)], options

    for owner in (Page, Locator):
        change(owner, "get_by_role", by_role)
        change(owner, "get_by_text", by_words)
        change(owner, "get_by_label", by_words)
    change(Locator, "filter", lambda has_text=None, **rest: ([], rest | {"has_text": look_up(language, has_text)}))
    change(LocatorAssertions, "to_contain_text", by_words)
    change(LocatorAssertions, "to_have_text", lambda words, **options: by_words(words, exact=True, **options))
    change(Page, "goto", twin)
    change(Page, "wait_for_url", twin)
    route = Page.route

    def route_either(page, pattern, handler, **options):
        route(page, pattern, handler, **options)
        if isinstance(pattern, str):  # A glob must match the whole address.
            route(page, f"{pattern}?lang={language}", handler, **options)

    monkeypatch.setattr(Page, "route", route_either)


@cache
def look_up(language, english, *, exact=False):
    """A pattern for the translation of each message that reads so, or that holds these words. A name stays as it is."""
    if not isinstance(english, str):
        return english
    found = set()
    for original, whole, translated in _closest(language, english) if exact else _messages(language):
        if match := whole.fullmatch(english):
            found.add(_pattern(translated, match.groupdict()))
        elif not exact and english.lower() in _ARGUMENT.sub("\0", original).lower():
            found.add(_pattern(translated, {}))
    either = "|".join(sorted(found)) or _escaped(_by_a_library(language, english))
    return re.compile(rf"^\s*(?:{either})\s*$" if exact else either, 0 if exact else re.IGNORECASE)


def _closest(language, english):
    """The messages that leave least to their arguments: "Board 2 of 3" is no "Board {number}", which fits any board."""
    matches = [(message, match) for message in _messages(language) if (match := message[1].fullmatch(english))]
    left = [len("".join(match.groups())) for _, match in matches]
    return [message for (message, _), size in zip(matches, left, strict=True) if size == min(left)]


def _by_a_library(language, english):
    """What the site shows for a message that our catalogues lack."""
    with translation.override(language):
        return translation.gettext(english)


def _pattern(translated, known):
    """A number or a name is the same in every language. Any other argument may be a message itself."""

    def argument(name):
        value = known.get(name)
        return f".?{_escaped(value)}.?" if value and (value.isdigit() or name in ("name", "nickname")) else ".*"

    parts = _ARGUMENT.sub(lambda gap: f"\0{gap[1] or gap[2]}\0", translated).split("\0")
    return "".join(argument(part) if index % 2 else _escaped(part) for index, part in enumerate(parts))


def _escaped(text):
    """Playwright hands the pattern to JavaScript inside a selector, which ends at a quote."""
    return re.sub(r"\s+", r"\\s*", re.sub(r"""[\\^$.*+?()[\]{}|/'"`>]""", lambda sign: f"\\x{ord(sign[0]):02x}", text))


@cache
def _messages(language):
    """Each form of each message: its English, a pattern for that, and a form of its translation."""
    found = []
    for path in SOURCES.glob(f"{language}/LC_MESSAGES/*.po"):
        with path.open("rb") as file:
            messages = [message for message in read_po(file) if message.id]
        for message in messages:
            originals, translations = (_forms(texts) for texts in (message.id, message.string))
            for original in originals:
                if re.search("[A-Za-z]{2}", _ARGUMENT.sub("", original)):  # "{first}, {second}" would match anything.
                    found += [
                        (original, _whole(original), each)
                        for each in translations or [_by_a_library(language, original)]
                    ]
    return found


def _forms(texts):
    return [_TAG.sub("", text).replace("%%", "%") for text in ([texts] if isinstance(texts, str) else texts) if text]


def _whole(original):
    parts, seen = _ARGUMENT.sub(lambda gap: f"\0{gap[1] or gap[2]}\0", original).split("\0"), set()
    for index, part in enumerate(parts):
        parts[index] = re.escape(part) if index % 2 == 0 else ".+" if part in seen else f"(?P<{part}>.+)"
        seen.add(part)
    return re.compile("".join(parts))
