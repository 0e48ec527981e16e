"""Each language's addresses, the API's `lang`, and an account's language."""

import logging
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.test import Client

from accounts.models import User
from frontend.limits import limits_at
from puzzles import isolation
from puzzles.engine.budget import Budget
from tests.making import PASSWORD, TINY, Api, collect, link_in
from tests.pseudo_language import CODE, faults_in, pseudo_language, pseudo_locale, shown  # noqa: F401

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


@pytest.fixture
def marked(pseudo_language, settings):  # noqa: F811
    """The pseudo-language as one more language, whose every message can be told from English."""
    settings.LANGUAGE_CODE = "en"


def is_marked(text):
    return shown(text).startswith("⟦")


@pytest.mark.parametrize("prefix", ["", "/ja", "/es", "/de"])
def test_the_address_alone_decides_and_each_page_names_its_twins(client, entries, prefix):
    for path in ("/", "/", "/catalog/1/", "/help/"):  # The second comes from memory.
        page = client.get(prefix + path, headers={"Accept-Language": "de", "Cookie": "tatami_language=es"})
        assert f'<html lang="{prefix[1:] or "en"}"' in page.text
        assert (page["Cache-Control"][:6], page["Vary"], page.cookies) == ("public", "Accept-Encoding", {})
        assert f'rel="canonical" href="http://testserver{prefix}{path}"' in page.text
        twins = dict(re.findall(r'rel="alternate" hreflang="(.+?)" href="http://testserver(.+?)"', page.text))
        assert twins == {"en": path, "x-default": path} | {code: f"/{code}{path}" for code in ("ja", "es", "de")}
        assert re.findall(r"/static/words/(\w+)/", page.text) == ([prefix[1:]] * 2 if prefix else [])
    manifest = client.get(f"{prefix}/manifest.webmanifest").json()
    assert (manifest["id"], manifest["scope"], manifest["start_url"]) == ("/", "/", f"{prefix}/")


@pytest.mark.parametrize("path", ["/en/", "/fr/", "/de/admin/", "/de/api/v1/me/", "/de/service-worker.js", "/de/ja/"])
def test_nothing_else_has_a_prefix(client, path):
    assert client.get(path).status_code == 404


def test_a_twin_is_treated_as_its_english_page(client, caplog):
    for path in ("/b/x/", "/booklet/", "/accounts/login/"):
        assert limits_at(f"/ja{path}") == limits_at(path) != limits_at("/")
    assert "Disallow: /de/accounts/" in client.get("/robots.txt").text
    assert "no-store" in client.get("/de/accounts/login/")["Cache-Control"]
    with caplog.at_level(logging.INFO, "tatami.requests"):
        assert client.get("/de/g/secret/")["Referrer-Policy"] == "no-referrer"
    assert caplog.records[-1].fields["route"] == "/g/<str:invite>/"


def test_the_api_answers_in_the_language_that_is_named_and_else_in_english(marked, guest_api, monkeypatch):
    def hint(path="hint/", **body):
        return guest_api.post(path, {"code": TINY, "patches": [], **body}).json()

    assert is_marked(hint(lang=CODE)["steps"][0]["text"])
    assert not is_marked(hint()["steps"][0]["text"])
    assert is_marked(hint(f"hint/?lang={CODE}", code="zz")["detail"])
    for refusal in (hint(lang="fr"), hint(lang=["de"]), hint("hint/?lang=fr")):
        assert refusal == {"code": "invalid", "detail": f"lang: Give one of en, ja, es, de, {CODE}."}
    monkeypatch.setattr(isolation, "budget_here", lambda: Budget(-1))  # So a child process answers.
    assert is_marked(hint(f"hint/?lang={CODE}")["steps"][0]["text"])


def test_a_remembered_answer_is_kept_for_each_language(marked, client):
    titles = [
        client.get(f"/api/v1/daily/today/{query}").json()["board"]["title"] for query in ("", f"?lang={CODE}", "")
    ]
    assert list(map(is_marked, titles)) == [False, True, False]
    assert client.get("/api/v1/daily/today/?lang=fr").status_code == 400


@pytest.mark.parametrize("text", ['{"a" 1}', '{"a": "b', '{"a": "\\q"}', '{"a": 1,}', '{"a": }'])
def test_broken_json_is_explained_with_no_english(marked, guest_api, client, text):
    detail = guest_api.post("analyse/", {"text": text, "lang": CODE}).json()["detail"]
    assert shown(detail).count("⟦") == 2
    assert faults_in(client.post(f"/api/v1/errors/?lang={CODE}", text, "application/json").json()["detail"]) == []


def test_an_account_takes_the_language_that_it_signs_up_in_and_keeps_it_until_it_chooses(client):
    signed_up = client.post("/ja/accounts/signup/", {"email": "new@example.com", "password1": PASSWORD})
    assert (signed_up["Location"], client.cookies["tatami_language"].value) == ("/ja/", "ja")
    assert (client.post("/ja/accounts/logout/")["Location"], client.cookies["tatami_language"].value) == ("/ja/", "")
    client.post("/de/accounts/login/", {"login": "new@example.com", "password": PASSWORD})
    assert client.cookies["tatami_language"].value == "ja"
    other_device = Api(User.objects.get())
    statuses = [other_device.post("me/language/", {"language": code}).status_code for code in ("es", "fr")]
    assert statuses == [204, 400]
    assert client.get("/api/v1/me/").cookies["tatami_language"].value == "es"
    assert collect(User.objects.get())["account"]["language"] == "es"
    assert Api().post("me/language/", {"language": "de"}).json()["code"] == "signed_out"


@pytest.mark.parametrize(
    ("own", "page", "mail"), [(CODE, "", f"/{CODE}"), ("en", f"/{CODE}", ""), ("", f"/{CODE}", f"/{CODE}")]
)
def test_a_mail_and_its_link_are_in_the_accounts_language_or_else_the_pages(marked, user, mailoutbox, own, page, mail):
    User.objects.update(language=own)
    for form in ("login/code", "password/reset"):
        Client().post(f"{page}/accounts/{form}/", {"email": user.email})
        assert ("⟦" in shown(mailoutbox.pop(0).body if form == "login/code" else mailoutbox[0].body)) == bool(mail)
    assert urlsplit(link_in(mailoutbox[0])).path.startswith(f"{mail}/accounts/password/reset/key/")


def test_a_provider_has_one_callback_which_returns_to_the_language(client, settings, monkeypatch):
    club = {"provider_id": "club", "name": "Club", "client_id": "a", "secret": "b", "settings": {"server_url": "/"}}
    settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": [club]}}
    endpoints = dict.fromkeys(["authorization_endpoint", "token_endpoint"], "http://testserver/club")
    monkeypatch.setattr(OpenIDConnectOAuth2Adapter, "openid_config", endpoints)
    asked = parse_qs(urlsplit(client.post("/de/accounts/oidc/club/login/")["Location"]).query)
    assert asked["redirect_uri"] == ["http://testserver/accounts/oidc/club/login/callback/"]
    back = client.get(asked["redirect_uri"][0], {"state": asked["state"], "error": "access_denied"}, follow=True)
    assert back.request["PATH_INFO"] == "/de/accounts/3rdparty/login/cancelled/"
