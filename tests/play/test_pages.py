import json
import re
from datetime import date, timedelta
from random import Random

import pytest
from django.contrib.staticfiles import finders
from django.core.cache import caches

from frontend.release import RELEASE
from play.learn.lessons import BASICS, LESSONS
from puzzles import catalog, dailies
from puzzles.engine.board import Game
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.hints.walkthrough import walkthrough
from puzzles.engine.proof import prove
from puzzles.models import Board
from tests.making import TINY

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

PUBLIC = f"""/ /daily/2026-04-01/ /archive/ /catalog/ /catalog/1/ /shikaku/ /shikaku/1/ /unlimited/ /clock/ /b/{TINY}/
    /offline/kit/ /offline/catalog/ /offline/shikaku/
    /daily/shikaku/ /daily/shikaku/2026-04-01/ /archive/shikaku/ /in-progress/ /boards/ /friends/ /you/
    /create/ /my-boards/
    /learn/ /learn/only-fit/ /masters/ /help/ /booklet/ /offline/ /sitemap.xml /robots.txt /manifest.webmanifest
    /api/v1/daily/today/ /api/v1/daily/2026-04-01/ /api/v1/catalog/ /api/v1/catalog/1/ /api/v1/shikaku/1/"""


@pytest.mark.parametrize("path", PUBLIC.split())
def test_a_public_page_is_the_same_for_everyone(client, user, entries, path):
    as_guest = client.get(path)
    caches["process"].clear()  # Otherwise a remembered page would only be compared with itself.
    client.force_login(user)
    response = client.get(path)
    assert response.status_code == 200
    assert response.content == as_guest.content
    assert response["Cache-Control"] == "public, max-age=300"
    assert "Cookie" not in response.get("Vary", "")
    assert not response.cookies
    assert "default-src 'self'" in response["Content-Security-Policy"]


def test_the_daily_changes_at_midnight_and_is_not_cached_past_it(client, clock, django_assert_num_queries):
    clock.shift(timedelta(hours=11, minutes=59, seconds=50))
    client.get("/")
    with django_assert_num_queries(0):
        page = client.get("/")
    assert (b"Daily No. 71" in page.content, page["Cache-Control"]) == (True, "public, max-age=10")
    clock.shift(timedelta(seconds=10))
    assert b"Daily No. 72" in client.get("/").content
    assert client.get("/api/v1/daily/today/").json()["date"] == "2026-06-11"


def test_no_public_route_reaches_a_future_daily(client):
    code = dailies.ensure(date(2026, 6, 11), Random(1), game=Game.PATCHES).board.code
    for path in ("/daily/2026-06-11/", "/api/v1/daily/2026-06-11/", "/api/v1/daily/2026-06-11/times/"):
        response = client.get(path)
        assert (response.status_code, response["Cache-Control"]) == (404, "no-store")
    assert b"Daily No." not in client.get(f"/b/{code}/").content
    assert b"2026-06-11" not in client.get("/sitemap.xml").content


def test_listing_the_archive_makes_no_boards(client):
    assert client.get("/archive/").status_code == 200
    assert not Board.objects.exists()


def test_a_retired_board_leaves_the_list_and_keeps_its_links(client, entries):
    catalog.retire(entries[0])
    assert [board["number"] for board in client.get("/api/v1/catalog/?size=6x6").json()["boards"]] == [2, 3, 190]
    for path in ("/catalog/1/", f"/b/{entries[0].board.code}/"):
        assert b"Catalog No. 1" in client.get(path).content


@pytest.mark.parametrize("path", ["/catalog/0/", f"/shikaku/{10**30}/", "/daily/2026-02-31/", "/b/<b>x/", "/learn/x/"])
def test_a_bad_address_is_a_friendly_404(client, path):
    response = client.get(path)
    assert (response.status_code, b"<h1>Not found</h1>" in response.content, b"<b>x" in response.content) == (
        404,
        True,
        False,
    )


def test_an_unknown_api_route_answers_in_json(client):
    assert client.get("/api/v1/daily/2026-02-31/").json()["code"] == "not_found"


def test_a_page_kept_over_an_upgrade_finds_the_new_files(client):
    assert client.get("/static/0123456789/pages/play.js")["Location"] == f"/static/{RELEASE}/pages/play.js"
    assert f"/static/{RELEASE}/".encode() in client.get("/service-worker.js").content


def test_a_booklet_has_answers_only_when_asked_and_holds_up_to_100(client, entries):
    plain = client.get("/booklet/?first=1&last=3&per_page=2").context["pages"]
    assert [[item["number"] for item in page["boards"]] for page in plain] == [[1, 2], [3]]
    assert not any("patches" in item for page in plain for item in page["boards"])
    assert client.get("/booklet/?first=1&last=3&answers=on").context["pages"][-1]["heading"] == "Answers"
    assert client.get("/booklet/?first=1&last=101").status_code == 400


def test_each_practice_board_needs_its_technique():
    assert [lesson.technique.rank for lesson in LESSONS] == [0, 1, 2, 3, 4]
    for lesson in LESSONS:
        for exercise in lesson.exercises:
            result = prove(exercise.code).result
            assert result.hardest is lesson.technique
            assert lesson.technique in [
                step.technique for step in walkthrough(result, NO_TIME_LIMIT, by_position=False)
            ]


def test_lessons_ask_for_no_marks_and_look_ahead_has_boards_of_real_size():
    assert not any("mark" in paragraph.lower() for lesson in LESSONS for paragraph in lesson.paragraphs)
    assert sum(prove(exercise.code).board.width >= 7 for exercise in LESSONS[-1].exercises) >= 2


def test_the_first_boards_show_every_kind_of_clue():
    shapes = {clue.shape for exercise in BASICS for clue in prove(exercise.code).board.clues}
    assert shapes == {"square", "wide", "tall", "freeform"}


def test_each_page_has_its_own_title_description_and_preview(client, entries):
    paths = [path for path in PUBLIC.split() if path.endswith("/") and not path.startswith(("/api/", "/offline/"))]
    pages = {path: client.get(path).text for path in paths}
    for pattern in ("<title>(.+)</title>", 'name="description" content="(.+)"', 'og:title" content="(.+)"'):
        assert len({re.search(pattern, page)[1] for page in pages.values()}) == len(paths)
    for path, page in pages.items():
        assert f'rel="canonical" href="http://testserver{path}"' in page
    assert client.get(re.search(r'og:image" content="(.+)"', pages["/help/"])[1])["Content-Type"] == "image/png"
    assert 'canonical" href="http://testserver/catalog/1/"' in client.get(f"/b/{entries[0].board.code}/").text
    assert all("noindex" in client.get(path).text for path in ("/offline/", "/nothing/", "/accounts/login/"))


def test_the_sitemap_and_the_manifest_lead_only_to_what_exists(client, entries):
    paths = re.findall("<loc>http://testserver(.+?)</loc>", client.get("/sitemap.xml").text)
    paths, twins = paths[: len(paths) // 4], paths[len(paths) // 4 :]
    assert twins == [f"/{language}{path}" for language in ("ja", "es", "de") for path in paths]
    dailies_listed = [path for path in paths if re.search(r"/\d{4}-", path)]
    assert len(dailies_listed) == 2 * 71
    assert dailies_listed[70::71] == ["/daily/2026-06-10/", "/daily/shikaku/2026-06-10/"]
    manifest = client.get("/manifest.webmanifest").json()
    others = {*paths, manifest["start_url"], *(link["url"] for link in manifest["shortcuts"])} - {*dailies_listed}
    assert {client.get(path).status_code for path in others} == {200}
    icons = [client.get("/favicon.ico")["Location"], *(icon["src"] for icon in manifest["icons"])]
    assert all(finders.find(icon.removeprefix(f"/static/{RELEASE}/")) for icon in icons)


def test_scripts_are_given_the_patterns_of_the_routes(client):
    routes = json.loads(re.search('id="routes" type="application/json">(.+?)</script>', client.get("/help/").text)[1])
    assert routes["today"] == "/"
    assert routes["daily"] == "/daily/{day}/"
    assert routes["library_board"] == "/shikaku/{number}/"
    assert routes["board"] == "/b/{code}/"
    assert routes["lesson"] == "/learn/{slug}/"


@pytest.mark.parametrize("path", ["/", "/api/v1/daily/today/"])
def test_a_view_that_opts_in_is_answered_from_memory(client, path, django_assert_num_queries):
    first = client.get(path)
    with django_assert_num_queries(0):
        assert client.get(f"{path}?from=a-friend").content == first.content


def test_no_other_view_is_answered_from_memory(client, entries):
    client.get("/you/")
    catalog.retire(entries[0])
    assert entries[0].board.code in client.get("/you/").text


def test_a_remembered_page_is_kept_for_each_host_and_encoding(client, settings):
    settings.ALLOWED_HOSTS = ["testserver", "other.example"]
    assert client.get("/", headers={"Accept-Encoding": "gzip"})["Content-Encoding"] == "gzip"
    assert "http://testserver/" in client.get("/").text
    assert "http://other.example/" in client.get("/", headers={"Host": "other.example"}).text
