"""Keeps the committed catalogues in step with the source, and says what is wrong with them.

`make messages` and `make check-messages` run it, and `ONLY=de` keeps either to one language.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from . import extraction
from .compiling import SOURCES

_ARGUMENT = re.compile(r"%\(\w+\)[sd]|\{\w+\}")
_TAG = re.compile(r"</?[a-z][^<>]*>")
# A lone % breaks formatting, and templates do not escape a message, even in an attribute.
_RISKY = {"%": "%%", '"': "the language's own quotation marks", "<": "a word", "{": "a word", "}": "a word"}


def languages(folder: Path = SOURCES) -> list[str]:
    return sorted(path.parent.name for path in folder.glob("*/LC_MESSAGES"))


def update(language: str, found: dict[str, Catalog], folder: Path = SOURCES) -> None:
    """A translation is kept only for the very same English. Nothing is guessed, and nothing obsolete stays."""
    for domain, source in found.items():
        path = _path(folder, language, domain)
        old, new = _read(path, language), Catalog(locale=language, fuzzy=False)
        new.mime_headers = [("Plural-Forms", old.plural_forms)]
        for message in filter(_is_message, source):
            kept = _twin(old, message)
            new.add(
                message.id,
                kept.string if kept else ("",) * new.num_plurals if message.pluralizable else "",
                locations=[(name, 0) for name in dict.fromkeys(name for name, _ in message.locations)],
                auto_comments=message.auto_comments,
                user_comments=kept.user_comments if kept else (),
                context=message.context,
            ).flags = {"fuzzy"} if kept and kept.fuzzy else set()
        body = BytesIO()
        write_po(body, new, width=120, omit_header=True, include_lineno=False)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_header(new).encode() + body.getvalue().rstrip() + b"\n")


def faults(language: str, found: dict[str, Catalog], folder: Path = SOURCES) -> Iterator[str]:
    for domain, source in found.items():
        catalogue = _read(_path(folder, language, domain), language)
        for message in filter(_is_message, source):
            for fault in _faults_of(message, _twin(catalogue, message), catalogue.num_plurals):
                yield f"{language}/{domain}.po: {fault}: {_name(message)}"
        for message in filter(_is_message, catalogue):
            if not _twin(source, message):
                yield f"{language}/{domain}.po: stale, so run `make messages`: {_name(message)}"


def _faults_of(english: Message, translated: Message | None, plural_forms: int) -> Iterator[str]:
    if translated is None:
        yield "not in the catalogue, so run `make messages`"
        return
    originals, forms = _forms(english.id), _forms(translated.string)
    if not any(forms) or translated.fuzzy:
        yield "missing"
    elif not all(forms) or len(forms) != (plural_forms if english.pluralizable else 1):
        yield f"needs {plural_forms} plural forms"
    else:
        known = set(_ARGUMENT.findall(" ".join(originals)))
        for index, form in enumerate(forms):
            is_singular = index == 0 and len(forms) > 1
            yield from _mismatches(originals[0 if is_singular else -1], form, known, is_singular)


def _mismatches(english: str, form: str, known: set[str], is_singular: bool) -> Iterator[str]:
    used, optional = set(_ARGUMENT.findall(form)), {"%(count)s", "{count}"} if is_singular else set()
    if lacking := set(_ARGUMENT.findall(english)) - used - optional:
        yield f"lacks {', '.join(sorted(lacking))}"
    if unknown := used - known:
        yield f"has the unknown {', '.join(sorted(unknown))}"
    if Counter(_TAG.findall(english)) != Counter(_TAG.findall(form)):
        yield "has other markup than the English"
    for sign, instead in _RISKY.items():
        if sign in _prose(form) and sign not in _prose(english):
            yield f"has a bare {sign}, so write {instead}"


def _prose(text: str) -> str:
    return _ARGUMENT.sub("", _TAG.sub("", text)).replace("%%", "")


def _twin(catalogue: Catalog, message: Message) -> Message | None:
    """Babel looks a plural up by its singular alone."""
    twin = catalogue.get(message.id, message.context)
    return twin if twin and _forms(twin.id) == _forms(message.id) else None


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def _is_message(message: Message) -> bool:
    return bool(message.id)  # The header has no id.


def _name(message: Message) -> str:
    return (f"[{message.context}] " if message.context else "") + repr(_forms(message.id)[0])


def _path(folder: Path, language: str, domain: str) -> Path:
    return folder / language / "LC_MESSAGES" / f"{domain}.po"


def _read(path: Path, language: str) -> Catalog:
    if not path.exists():
        return Catalog(locale=language)
    with path.open("rb") as file:
        return read_po(file, locale=language, abort_invalid=True)


def _header(catalogue: Catalog) -> str:
    """Babel's own holds dates and versions, which would change with every run."""
    return (
        "# Translated by a model, and not read by a native speaker. docs/words.md says how to correct it.\n"
        'msgid ""\nmsgstr ""\n'
        f'"Language: {catalogue.locale}\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Update the catalogues, or list their faults.")
    parser.add_argument("action", choices=["update", "check"])
    parser.add_argument("languages", nargs="*", help="codes such as de; by default, all that have a catalogue")
    options = parser.parse_args()
    found, chosen = extraction.catalogues(), options.languages or languages()
    if options.action == "update":
        for language in chosen:
            update(language, found)
    listed = [fault for language in chosen for fault in faults(language, found)]
    if options.action == "check" and listed:
        print(*listed, sep="\n")
    print(f"{', '.join(chosen)}: {sum(map(len, found.values()))} messages each, {len(listed)} faults in all")
    sys.exit(options.action == "check" and bool(listed))


if __name__ == "__main__":
    main()
