"""A language that reads as English, with invisible marks around each message and each argument.

Playwright ignores both characters that the marks are made of, so tests still find a button by its English name.
It goes by Bulgarian's code. Dates from Django and from Intl then come in Cyrillic, and an English one stands out.
Bulgarian also has English's two plural forms.
"""

import re
from pathlib import Path

import allauth
import pytest
from babel.messages import Catalog
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import write_po
from django.conf import settings
from django.urls import clear_url_caches

from frontend import extraction

CODE = "bg"
_MARKS = {"⟦": "\u200b\u200b", "⟧": "\u200b\u00ad", "⟨": "\u00ad\u200b", "⟩": "\u00ad\u00ad"}
_SHOWN = {mark: sign for sign, mark in _MARKS.items()}
_TAG_OR_ARGUMENT = re.compile(r"(<[^>]+>)|%(?:\(\w+\))?[sd]|\{\w+\}")
_INNERMOST = re.compile(r"⟦((?:[^⟦⟧⟨⟩]|⟨[^⟦⟧⟨⟩]*⟩)*)⟧")
_SENTENCE, _PHRASE = "■", "□"
# Emails, links, sign-in codes and the tests' OpenID provider are the same in every language. Bulgarian writes MB so.
_DATA = re.compile(r"[\w.+-]+@[\w.-]+|https?://[^\s⟩⟧]+|\b[A-Z0-9]{4}-[A-Z0-9]{4}\b|\bClub\b|(?<=\d)\sMB\b")
_READ_PAGE = (Path(__file__).parent / "browser/read_words.js").read_text()


@pytest.fixture(scope="session")
def pseudo_locale(tmp_path_factory):
    """It is made from what extraction finds, so a message that is marked but cannot be extracted stays bare."""
    root = tmp_path_factory.mktemp("locale")
    folder = root / CODE / "LC_MESSAGES"
    folder.mkdir(parents=True)
    found = extraction.catalogues()
    with (Path(allauth.__file__).parent / "locale/de/LC_MESSAGES/django.mo").open("rb") as file:
        allauths = read_mo(file)
    with (folder / "django.mo").open("wb") as file:
        write_mo(file, _translate([*allauths, *found["django"]]))
    with (folder / "djangojs.po").open("wb") as file:
        write_po(file, _translate(found["djangojs"]))
    return root


@pytest.fixture
def pseudo_language(settings, pseudo_locale):
    """It takes the place of English, at English's addresses. Set LANGUAGE_CODE back, and it is under /bg/."""
    clear_url_caches()
    settings.CATALOGUES, settings.LOCALE_PATHS = pseudo_locale, [pseudo_locale]
    settings.LANGUAGES = [*settings.LANGUAGES, (CODE, "Pseudo")]
    settings.LANGUAGE_CODE = CODE


def _translate(messages):
    catalogue = Catalog(locale=CODE, fuzzy=False)
    for message in messages:
        if message.id:
            forms = tuple(map(_mark, message.id)) if message.pluralizable else _mark(message.id)
            context = message.context.decode() if isinstance(message.context, bytes) else message.context
            catalogue.add(message.id, forms, context=context)
    return catalogue


def _mark(text):
    inside = _TAG_OR_ARGUMENT.sub(lambda found: found[1] or f"⟨{found[0]}⟩", text)
    return f"⟦{inside}⟧".translate(str.maketrans(_MARKS))


def shown(text):
    """Make the marks visible: ⟦Board ⟨2⟩⟧."""
    return re.sub("[\u200b\u00ad]{2}", lambda mark: _SHOWN[mark[0]], text)


def faults_on(page):
    return faults_in(page.evaluate(_READ_PAGE))


def faults_in(text):
    """What is unmarked or spliced in a text that has one passage to a line."""
    faults = []

    def reduce(message):
        for argument in re.findall("⟨(.*?)⟩", message[1], re.DOTALL):
            if re.search("[A-Za-z]{2}", argument):
                faults.append(f"unmarked argument: {argument}")
        return _SENTENCE if re.search(rf"[.!?{_SENTENCE}][”⟩]*$", message[1]) else _PHRASE

    text = _DATA.sub("", shown(text)).replace(settings.SITE_NAME, "")
    for passage in _passages(text):
        rest, reduced = passage, True
        while reduced:
            rest, reduced = _INNERMOST.subn(reduce, rest)
        if re.search("[A-Za-z]", rest):
            faults.append(f"unmarked: {passage}")
        elif any(map(_is_spliced, re.split(rf"·|(?<={_SENTENCE}) ", rest))):
            faults.append(f"spliced: {passage}")
    return list(dict.fromkeys(faults))


def _passages(text):
    """A line does not end within a message."""
    passage = ""
    for line in text.splitlines():
        passage += line
        if passage.count("⟦") <= passage.count("⟧"):
            yield passage.strip()
            passage = ""
    yield passage


def _is_spliced(part):
    """Whole sentences may follow each other, and labels may stand between dots. Nothing else may touch a message."""
    return (
        bool(re.search(f"[{_SENTENCE}{_PHRASE}]", part))
        and len(re.findall(rf"[\w.,:;!?{_SENTENCE}{_PHRASE}]", part)) > 1
    )
