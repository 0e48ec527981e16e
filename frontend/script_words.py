"""One language's words for one page's scripts. English needs none, since the scripts are written in it."""

import gettext
import hashlib
import json
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import get_language, to_locale
from django.views.decorators.http import require_safe

from . import bundle, compression
from .prefixes import codes

LATE = "late.js"
"""Stands for all the modules that scripts load as they need them."""
_COUNTS = (*range(200), 10**6)  # Among them is one of each plural category that a whole number can have.
_compressed = cache(compression.compress)


def address(language: str, module: str) -> str:
    """It changes with the words, so they can be kept for ever. Under /static/, the service worker keeps them too."""
    digest = _digest(_script(settings.CATALOGUES, language, module))
    return reverse("script_words", args=[language, module.removesuffix(".js"), digest])


def of_late_modules() -> list[str]:
    """Their address in the active language, if it needs one."""
    return [] if (language := get_language()) == "en" else [address(language, LATE)]


@require_safe
def serve(request: HttpRequest, language: str, page: str, digest: str) -> HttpResponse:
    """A page that a cache kept over an upgrade asks by an old digest, and gets today's words."""
    module = f"{page}.js"
    if language == "en" or language not in codes() or not (module == LATE or bundle.is_module(module)):
        raise Http404
    script = _script(settings.CATALOGUES, language, module)
    keeping = "public, max-age=315360000, immutable" if digest == _digest(script) else "public, max-age=300"
    body, headers = script.encode(), {"Cache-Control": keeping, "Vary": "Accept-Encoding"}
    if compression.takes_brotli(request):  # As for the other static files.
        body, headers["Content-Encoding"] = _compressed(body), "br"
    return HttpResponse(body, content_type="text/javascript; charset=utf-8", headers=headers)


@cache
def _digest(script: str) -> str:
    return hashlib.sha256(script.encode()).hexdigest()[:10]


@cache
def _script(catalogues: Path, language: str, module: str) -> str:
    used = _used_by(module)
    words = {english: text for english, text in _words(catalogues, language).items() if english in used}
    listed = json.dumps(words, ensure_ascii=False, separators=(",", ":"))
    return f"Object.assign(globalThis.tatamiWords ??= {{}}, {listed});\n"  # A page may have two scripts.


@cache
def _used_by(module: str) -> frozenset[str]:
    from .extraction import in_script  # Here, so that a site in English never loads Babel.

    sources = bundle.late_sources() if module == LATE else bundle.sources_of(module)
    texts = {name: (bundle.SOURCES / name).read_text(encoding="utf-8") for name in sources}
    found = [message.id for name, text in texts.items() for message in in_script(name, text)]
    return frozenset(forms if isinstance(forms, str) else forms[0] for forms in found)


@cache
def _words(catalogues: Path, language: str) -> dict[str, object]:
    """A catalogue numbers its plural forms. Browsers name them, as CLDR does."""
    from babel import Locale
    from babel.messages.pofile import read_po

    with (catalogues / to_locale(language) / "LC_MESSAGES/djangojs.po").open("rb") as file:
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
    return words
