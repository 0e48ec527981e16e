import pytest
from django.test import Client

from config import environment
from play.embed.models import EmbeddedDay
from tests.making import TINY
from tests.play.admin.visiting import as_user

pytestmark = pytest.mark.usefixtures("clock", "db")
PAPER = "https://paper.example"


def test_only_the_embed_can_be_framed_and_only_by_those_named(client, settings):
    assert client.get("/embed/")["X-Frame-Options"] == "DENY"
    assert "frame-ancestors 'none'" in client.get("/embed/")["Content-Security-Policy"]
    settings.EMBED_ORIGINS = [PAPER]
    for path in ("/embed/", "/de/embed/?game=Shikaku", "/embed/?number=9"):
        response = client.get(path)
        assert f"frame-ancestors {PAPER}" in response["Content-Security-Policy"].split("; ")
        assert ("X-Frame-Options" in response, response.cookies) == (False, {})
    for path in ("/", "/privacy/", "/accounts/login/", "/embed/x/"):
        assert "frame-ancestors 'none'" in client.get(path)["Content-Security-Policy"]


def test_it_takes_a_number_or_a_code(client, entries):
    assert entries[0].board.code in client.get("/embed/?number=1").text
    assert TINY in client.get(f"/embed/?code={TINY}").text


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("date=2099-01-01", "no daily"),
        ("game=chess", "“game”"),
        ("number=1&code=a", "only one"),
        ("number=77", "no board 77"),
    ],
)
def test_a_wrong_address_names_its_cause(client, query, cause):
    response = client.get(f"/embed/?{query}")
    assert (response.status_code, cause in response.text) == (404, True)


def test_hints_and_counts_need_no_cookie_and_set_none():
    client = Client(enforce_csrf_checks=True)
    work = {"code": TINY, "patches": []}
    for path, body in (("hint", work), ("check", work), *[("plays", {"event": "started"})] * 2):
        response = client.post(f"/api/v1/embed/{path}/", body, content_type="application/json")
        assert (response.status_code < 300, response.cookies) == (True, {})
    assert list(EmbeddedDay.objects.values_list("started", "solved")) == [(2, 0)]


def test_the_snippet_is_for_staff(client, editor):
    assert client.get("/admin/embed/").status_code == 302
    page = as_user(editor).get("/admin/embed/?game=shikaku&language=de")
    assert 'src="http://testserver/de/embed/?game=shikaku"' in page.context["snippet"]


def test_origins_are_read_as_people_type_them():
    assert environment.origins("https://Paper.example/, http://*.b.example:81") == [PAPER, "http://*.b.example:81"]
    for wrong in ("*", "paper.example", f"{PAPER}/puzzles", f"{PAPER};script-src"):
        with pytest.raises(ValueError, match=r"."):
            environment.origins(wrong)
