"""What the service worker fetches ahead."""

import gzip
import re
from datetime import date
from random import Random

import brotli
import pytest
from django.conf import settings

from frontend.bundle import BUILT
from puzzles import dailies
from puzzles.engine.board import Game
from puzzles.models import Board
from tests.making import make_user

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def test_the_kit_holds_the_last_week_of_both_dailies_and_never_tomorrow(client):
    dailies.ensure(date(2026, 6, 11), Random(1), game=Game.PATCHES)
    pages = client.get("/offline/kit/").json()["pages"]
    dated = {path for path in pages if "2026" in path}
    assert dated == {f"/daily/{game}2026-06-{day:02}/" for game in ("", "shikaku/") for day in range(3, 11)}
    # A copy from a daily's own day calls it today's, so it is fetched once more.
    assert pages["/daily/2026-06-08/"] == "2026-06-09"
    assert pages["/"] == pages["/daily/2026-06-10/"] == "2026-06-10"


def test_every_page_of_the_kit_may_be_kept(client, entries):
    for path in client.get("/offline/kit/").json()["pages"]:
        if not path.startswith("/daily/2026") and not path.startswith("/daily/shikaku/2026"):  # Each takes making.
            assert client.get(path)["Cache-Control"] == "public, max-age=300", path


@pytest.mark.thorough
def test_the_kit_holds_what_scripts_load_late_and_what_that_imports(client):
    files = {file.removeprefix(settings.STATIC_URL) for file in client.get("/offline/kit/").json()["files"]}
    assert {"parts/steps", "css/steps.css", "parts/sheet"} <= {re.sub(r"-[A-Z0-9]{8}\.js", "", name) for name in files}
    assert [name for name in files if not (BUILT / name).is_file()] == []


def test_a_blank_page_has_the_titles_and_setters_that_the_lists_lack(client, entries):
    Board.objects.filter(entry__collection="catalog", entry__number=1).update(own_title="Own", setter="A setter")
    data = client.get("/offline/catalog/").context["data"]
    heading = data["kinds"][data["kind_of"][1]]["heading"]
    assert '<h1 translate="no">Own</h1>' in heading
    assert ">A setter</bdi>" in heading


@pytest.mark.thorough
def test_the_pack_holds_the_kit_as_anyone_would_get_it_piece_by_piece(client, entries):
    dailies.ensure(date(2026, 6, 9), Random(1), game=Game.PATCHES)  # Today's page carries it.
    kit = client.get("/offline/kit/").json()
    client.force_login(make_user("player@example.com"))
    response = client.get(kit["pack"])
    assert (response["Cache-Control"], dict(response.cookies)) == ("public, max-age=300", {})
    packed = {address: (headers, text) for address, headers, text in response.json()["entries"]}
    assert set(kit["pages"]) <= set(packed)
    assert {file for file in kit["files"] if file.endswith((".js", ".css"))} <= set(packed)
    client.logout()
    for path in ("/", "/you/", "/daily/2026-06-09/"):
        page = client.get(path)
        assert (packed[path][0]["Page-Files"], packed[path][1]) == (page["Page-Files"], page.text)


def test_a_days_news_is_the_kit_and_the_pages_that_the_day_changed(client, clock):
    entries = {address: text for address, _, text in client.get("/offline/news/").json()["entries"]}
    dated = [f"/daily/{game}2026-06-{day:02}/" for game in ("", "shikaku/") for day in (9, 10)]
    assert set(entries) == {"/offline/kit/", "/", "/daily/shikaku/", *dated}
    assert entries[dated[0]] == client.get(dated[0]).text


def test_what_is_remembered_is_packed_as_each_client_asks(client):
    for _ in range(2):
        plain, zipped, best = (client.get("/", headers={"Accept-Encoding": each}) for each in ("", "gzip", "gzip, br"))
        assert plain.content == gzip.decompress(zipped.content) == brotli.decompress(best.content)
        assert (best["Content-Encoding"], best["Vary"]) == ("br", "Accept-Encoding")
