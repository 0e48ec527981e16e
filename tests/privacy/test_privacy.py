import re
from datetime import timedelta

from accounts import guests
from accounts.cookie_list import COOKIES
from play.personal_data.contents import SECTIONS
from tests.tools import ROOT


def test_it_tells_of_all_that_is_downloaded_and_follows_the_spans_that_delete(client, monkeypatch):
    monkeypatch.setattr(guests, "KEPT", timedelta(days=123))
    page = client.get("/privacy/").text
    assert all(section.about.words() in page for section in SECTIONS.values())
    assert all(name in page for name in COOKIES)
    assert "goes 123 days after" in page
    assert 'href="/privacy/"' in client.get("/help/").text


def test_every_cookie_that_the_code_names_is_listed():
    files = [
        path
        for top in ("accounts", "play", "frontend/static")
        for path in (ROOT / top).rglob("*")
        if path.suffix in (".py", ".js")
    ]
    assert {name for path in files for name in re.findall(r"\btatami_[a-z]+", path.read_text())} == {
        name for name in COOKIES if "_" in name
    }


def test_the_hosts_own_words_stay_text(client, settings):
    settings.CONTACT_EMAIL, settings.PRIVACY_TEXT = (
        "desk@paper.example",
        "<b>Logs</b> & more\n\nhttps://paper.example/more",
    )
    page = client.get("/privacy/").text
    for part in (
        "mailto:desk@paper.example",
        "<p>&lt;b&gt;Logs&lt;/b&gt; &amp; more</p>",
        'href="https://paper.example/more"',
    ):
        assert part in page
