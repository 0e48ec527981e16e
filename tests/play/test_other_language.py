"""The site in a language that is not English."""

import json
import re
from datetime import date

import pytest
from allauth.account.adapter import get_adapter
from allauth.core.context import request_context
from django.utils import translation

from frontend import dates, extraction
from tests.pseudo_language import CODE, faults_in, pseudo_language, pseudo_locale, shown  # noqa: F401

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]
in_pseudo_language = pytest.mark.usefixtures("pseudo_language")

TEMPLATES = extraction.ROOT / "accounts/templates"
EMAILS = [str(path.relative_to(TEMPLATES)).removesuffix("_subject.txt") for path in TEMPLATES.rglob("*_subject.txt")]
POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "Dismiss"
msgstr "Zamknij"

msgid "Copy link, on some other page"
msgstr "Kopiuj"

msgid "Saving"
msgstr ""

#, fuzzy
msgid "Saved"
msgstr "Zapisano"

msgid "{count}-day streak"
msgid_plural "{count}-day streak"
msgstr[0] "{count} dzień"
msgstr[1] "{count} dni"
msgstr[2] "{count} dni z rzędu"
"""


@in_pseudo_language
@pytest.mark.parametrize("name", sorted(EMAILS))
def test_every_email_is_marked(name, rf, settings):
    link = "http://testserver/link/"
    context = dict.fromkeys(["activate_url", "password_reset_url", "reset_url", "signup_url"], link)
    context |= {"code": "BCDF-GHJK", "to_email": "new@example.com", "provider": {"name": "Club"}}
    with request_context(rf.get("/")):
        mail = get_adapter().render_mail(name, "player@example.com", context)
    assert faults_in(mail.subject.removeprefix(settings.ACCOUNT_EMAIL_SUBJECT_PREFIX)) == []
    assert faults_in(mail.body) == []


@in_pseudo_language
def test_the_manifest_is_marked(client):
    manifest = client.get("/manifest.webmanifest").json()
    assert faults_in("\n".join([manifest["description"], *(link["name"] for link in manifest["shortcuts"])])) == []


@in_pseudo_language
@pytest.mark.parametrize(
    "path", ["/daily/2026-03-31/", "/catalog/9/", "/shikaku/9/", "/learn/x/", "/b/zz/", "/nothing/"]
)
def test_each_reason_for_a_404_is_marked(client, path):
    assert faults_in(client.get(path).context["detail"]) == []


@in_pseudo_language
@pytest.mark.parametrize("path", ["/admin/", "/admin/puzzles/daily/", "/admin/puzzles/board/add/"])
def test_the_admin_stays_in_english(client, administrator, path):
    client.force_login(administrator)
    page = client.get(path, follow=True).text
    assert '<html lang="en"' in page
    assert not re.search("[⟦\u0400-\u04ff]", shown(page))
    assert f'<html lang="{CODE}"' in client.get("/help/").text


def test_a_remembered_page_is_kept_for_each_language(client, request):
    assert "<span>Daily No. 71</span>" in client.get("/").text
    request.getfixturevalue("pseudo_language")
    assert "<span>⟦Daily No. ⟨71⟩⟧</span>" in shown(client.get("/").text)


@pytest.mark.parametrize(
    ("language", "written"), [("en", "1 September 2026"), ("de", "1. September 2026"), ("ja", "2026年9月1日")]
)
def test_a_date_is_written_as_the_language_writes_it(language, written):
    with translation.override(language):
        assert dates.full_date(date(2026, 9, 1)) == written


def test_english_loads_no_words(client):
    assert "/static/words/" not in client.get("/help/").text
    assert client.get("/static/words/en/pages/plain.0.js").status_code == 404


def test_scripts_get_their_language_with_its_plurals_named(client, settings, tmp_path):
    (tmp_path / "pl/LC_MESSAGES").mkdir(parents=True)
    (tmp_path / "pl/LC_MESSAGES/djangojs.po").write_text(POLISH, encoding="utf-8")
    settings.CATALOGUES, settings.LANGUAGES, settings.LANGUAGE_CODE = tmp_path, [("pl", "Polski")], "pl"
    before_modules = client.get("/help/").text.split('type="module"')[0]
    script = client.get(re.search('<script defer src="(/static/words/.+?)"', before_modules)[1])
    forms = {
        "one": "{count} dzień",
        "few": "{count} dni",
        "many": "{count} dni z rzędu",
        "other": "{count} dni z rzędu",
    }
    words = json.loads(script.text.partition(", ")[2].removesuffix(");\n"))
    assert words == {"Dismiss": "Zamknij", "{count}-day streak": forms}
    assert "immutable" in script["Cache-Control"]
    assert "immutable" not in client.get("/static/words/pl/pages/plain.0123456789.js")["Cache-Control"]
    assert client.get("/static/words/fr/pages/plain.0123456789.js").status_code == 404
    assert client.get("/static/words/pl/nothing.0123456789.js").status_code == 404
