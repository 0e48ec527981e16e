"""The pages of a day's two dailies, and boards' titles on them."""

import json
import re
from datetime import date
from random import Random

import pytest

from puzzles import dailies
from puzzles.engine.board import Game
from puzzles.models import Board, LateStart
from tests.making import titled_daily

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def data_of(response):
    return json.loads(re.search('id="page-data"[^>]*>(.+?)</script>', response.text)[1])


def switch_on(response):
    return re.findall('href="(.+?)"', re.search('<nav id="games".+?</nav>', response.text, re.DOTALL)[0])


def test_a_shikaku_dailys_save_will_have_no_date_for_the_first_release_to_count(client):
    data = data_of(client.get("/daily/shikaku/"))
    assert data["shikaku_date"] == "2026-06-10"
    assert "date" not in data


def test_a_link_to_a_shikaku_dailys_code_opens_it_as_that_daily(client):
    code = titled_daily(9, "", "shikaku").code
    assert data_of(client.get(f"/b/{code}/"))["link"] == "/daily/shikaku/2026-06-09/"


def test_tomorrows_shikaku_is_secret(client):
    code = dailies.ensure(date(2026, 6, 11), Random(1), game=Game.SHIKAKU).board.code
    assert client.get("/daily/shikaku/2026-06-11/").status_code == 404
    assert data_of(client.get(f"/b/{code}/"))["mode"] == "link"


def test_a_shikaku_daily_that_began_late_has_its_own_numbers_and_no_earlier_days(client):
    LateStart.objects.create(game="shikaku", date=date(2026, 6, 9))
    assert data_of(client.get("/daily/shikaku/"))["name"] == "Shikaku Daily No. 2"
    assert "begin on 9 June 2026" in client.get("/daily/shikaku/2026-06-08/").text
    assert data_of(client.get("/archive/shikaku/"))["launch"] == "2026-06-09"
    assert re.findall(r"testserver/daily/shikaku/([\d-]+)/", client.get("/sitemap.xml").text) == [
        "2026-06-09",
        "2026-06-10",
    ]


def test_the_switch_keeps_to_an_earlier_day_where_both_games_have_one(client):
    LateStart.objects.create(game="shikaku", date=date(2026, 6, 9))
    assert switch_on(client.get("/")) == ["/", "/daily/shikaku/"]
    assert switch_on(client.get("/daily/2026-06-09/")) == ["/daily/2026-06-09/", "/daily/shikaku/2026-06-09/"]
    assert switch_on(client.get("/daily/2026-06-08/")) == ["/daily/2026-06-08/", "/daily/shikaku/"]


def test_an_editors_title_heads_the_page_and_stays_text(client):
    titled_daily(10, "<i>Odd</i> & even")
    page = client.get("/").text
    assert "<i>Odd" not in page
    assert "<title>&lt;i&gt;Odd&lt;/i&gt; &amp; even · Daily No. 71 · Patches · Tatami</title>" in page
    assert "&lt;i&gt;Odd&lt;/i&gt; &amp; even</h1>" in page
    assert "Daily No. 71 · 7×7 · Medium" in page


def test_a_daily_with_no_title_goes_by_its_number_and_its_weekday(client):
    titled_daily(10, "")
    page = client.get("/").text
    assert "<h1>Daily No. 71</h1>" in page
    assert '<p class="cover-title">Wednesday</p>' in page


def test_a_numbered_board_shows_an_editors_title_over_its_number(client, entries):
    Board.objects.filter(pk=entries[0].board_id).update(own_title="First Steps")
    page = client.get("/catalog/1/").text
    assert "First Steps</h1>" in page
    assert 'class="subtitle">Catalog No. 1 · ' in page
