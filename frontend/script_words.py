"""One language's words for the scripts. English needs none, since the scripts are written in it."""

import gettext
import hashlib
import json
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import to_locale
from django.views.decorators.http import require_safe

_COUNTS = (*range(200), 10**6)  # Among them is one of each plural category that a whole number can have.


def address(language: str) -> str:
    """It changes with the words, so they can be kept for ever. Under /static/, the service worker keeps them too."""
    return reverse("script_words", args=[language, _digest(_script_of(language))])


@require_safe
def serve(request: HttpRequest, language: str, digest: str) -> HttpResponse:
    """A page that a cache kept over an upgrade asks by an old digest, and gets today's words."""
    if language == "en" or language not in dict(settings.LANGUAGES):
        raise Http404
    script = _script_of(language)
    keeping = "public, max-age=315360000, immutable" if digest == _digest(script) else "public, max-age=300"
    return HttpResponse(script, content_type="text/javascript; charset=utf-8", headers={"Cache-Control": keeping})


def _script_of(language: str) -> str:
    return _script(Path(settings.LOCALE_PATHS[0], to_locale(language), "LC_MESSAGES", "djangojs.po"), language)


@cache
def _digest(script: str) -> str:
    return hashlib.sha256(script.encode()).hexdigest()[:10]


@cache
def _script(catalogue_file: Path, language: str) -> str:
    """A catalogue numbers its plural forms. Browsers name them, as CLDR does."""
    from babel import Locale  # Here, so that a site in English never loads it.
    from babel.messages.pofile import read_po

    with catalogue_file.open("rb") as file:
        catalogue = read_po(file, locale=to_locale(language))
    category_of, index_of = Locale.parse(to_locale(language)).plural_form, gettext.c2py(catalogue.plural_expr)
    indexes = {"other": catalogue.num_plurals - 1} | {category_of(count): index_of(count) for count in _COUNTS}
    words: dict[str, object] = {}
    for message in catalogue:
        if not message.id or not message.string or message.fuzzy:
            continue
        if isinstance(message.id, str):
            words[message.id] = message.string
        elif all(message.string):
            words[message.id[0]] = {category: message.string[index] for category, index in indexes.items()}
    return f"globalThis.tatamiWords = {json.dumps(words, ensure_ascii=False, separators=(',', ':'))};\n"
