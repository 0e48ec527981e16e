"""Updating, checking and compiling the catalogues."""

import gettext

import pytest
from babel.messages import Catalog
from django.conf import settings

from frontend import catalogues, compiling

LINK = 'See <a href="%(url)s">%(name)s</a>.'
CELLS = ("%(count)s cell", "%(count)s cells")


def source_of(*messages):
    catalogue = Catalog()
    for message in messages:
        catalogue.add(message, locations=[("play/a.py", 3)])
    return {"django": catalogue}


def translate(folder, message, *forms):
    catalogues.update("de", source_of(message), folder)
    path = folder / "de/LC_MESSAGES/django.po"
    head = path.read_text().rpartition("msgstr[0]" if len(forms) > 1 else "msgstr")[0]
    keys = ["msgstr[0]", "msgstr[1]"] if len(forms) > 1 else ["msgstr"]
    path.write_text(head + "".join(f'{key} "{form}"\n' for key, form in zip(keys, forms, strict=True)))
    return path


@pytest.mark.parametrize(
    ("message", "forms", "fault"),
    [
        (LINK, [r"<a href=\"%(url)s\">%(name)s</a> ansehen."], None),
        (CELLS, ["Ein Feld", "%(count)s Felder"], None),
        ("Undo", [""], "missing"),
        (CELLS, ["Ein Feld", ""], "needs 2 plural forms"),
        (CELLS, ["Ein Feld", "Felder"], "lacks %(count)s"),
        ("Row {row}", ["Zeile {row} {zeile}"], "has the unknown {zeile}"),
        (LINK, [r"<a href=\"%(url)s\">%(name)s ansehen."], "has other markup"),
        ("%(share)s%% done", ["%(share)s % fertig"], "has a bare %"),
        ("Undo", [r"\"Zurück\""], 'has a bare "'),
    ],
)
def test_each_kind_of_fault_is_named(tmp_path, message, forms, fault):
    translate(tmp_path, message, *forms)
    found = list(catalogues.faults("de", source_of(message), tmp_path))
    assert [fault in line for line in found] == ([True] if fault else [])


def test_an_update_keeps_what_still_holds_and_guesses_nothing(tmp_path):
    path = translate(tmp_path, "Undo", "Zurück")
    catalogues.update("de", source_of("Undo", "Undo it"), tmp_path)
    assert path.read_text().endswith('msgid "Undo"\nmsgstr "Zurück"\n\n#: play/a.py\nmsgid "Undo it"\nmsgstr ""\n')
    found = [line.split(": ")[1].split(",")[0] for line in catalogues.faults("de", source_of("Redo"), tmp_path)]
    assert found == ["not in the catalogue", "stale", "stale"]
    catalogues.update("de", source_of("Redo"), tmp_path)
    assert "Undo" not in path.read_text()


def test_a_corrected_catalogue_is_compiled_afresh(tmp_path):
    for word in ("Zurück", "Rückgängig"):
        translate(tmp_path / "sources", "Undo", word)
        folder = compiling.folder_in(tmp_path / "data", tmp_path / "sources")
        compiling.compile_into(folder, tmp_path / "sources")
        assert gettext.translation("django", folder, ["de"]).gettext("Undo") == word


def test_each_language_has_a_catalogue_and_an_offer():
    assert {"en", *catalogues.languages()} == dict(settings.LANGUAGES).keys()
    offers = (compiling.SOURCES.parent / "static/pages/shell/language.js").read_text().partition("OFFERS = ")[2]
    assert all(f' {code}: "' in offers.partition("}")[0] for code, _ in settings.LANGUAGES)
