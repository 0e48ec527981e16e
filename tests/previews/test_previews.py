"""Preview pictures, and what a challenge link changes in a page."""

import json
import re
import subprocess
from dataclasses import replace
from io import BytesIO

import pytest
from django.utils import translation
from PIL import Image

from frontend.limits import limits_at
from play.pages import labels
from play.par.estimate import estimate
from play.par.pars import rounded
from play.previews import palette
from play.previews.colours import colours_of
from play.previews.lettering import can_draw, fitted, font
from puzzles.engine.board import Board, Clue, Game, Shape
from puzzles.engine.code import decode, encode
from puzzles.games import GAMES
from puzzles.shipped import read_collection
from tests import tools
from tests.making import titled_daily, vectors

pytestmark = pytest.mark.usefixtures("db", "clock")
BEAT = "?beat=48s2h1c"
DAILY = "/daily/2026-06-10/"


def meta(client, path, name):
    return re.search(f'property="og:{name}" content="(.+)"', client.get(path).text)[1]


def picture(client, path):
    address = meta(client, path, "image")
    assert address.startswith("http://testserver/previews/")
    response = client.get(address)
    assert response["Cache-Control"] == "public, max-age=86400"
    assert not response.cookies
    image = Image.open(BytesIO(response.content))
    assert image.size == (1200, 630)
    return image


def test_each_kind_of_link_has_a_picture_of_its_own(client, entries):
    boards = [DAILY, "/daily/shikaku/2026-06-10/", "/catalog/1/", "/catalog/2/", "/shikaku/1/", "/b/a3x2-wd3/"]
    paths = [board + query for board in boards for query in ("", BEAT, "?beat=49s2h1c")]
    assert len({picture(client, path).tobytes() for path in paths}) == len(paths)


def test_a_challenge_hides_the_clues_that_a_plain_link_shows(client):
    one, other = "/b/a3x2-wd3/", "/b/a3x2-t2ds4/"
    assert picture(client, one) != picture(client, other)
    assert picture(client, one + BEAT) == picture(client, other + BEAT)


def test_a_daily_shows_no_clues_even_by_its_code(client):
    board = titled_daily(10, "Eights")
    before = picture(client, DAILY)
    assert picture(client, f"/b/{board.code}/") == before
    clues = tuple(clue._replace(row=clue.col, col=clue.row) for clue in decode(board.code).clues)
    type(board).objects.filter(pk=board.pk).update(code=encode(Board(7, 7, clues)))
    assert picture(client, DAILY) == before


@pytest.mark.parametrize("path", ["daily/2026-06-11", "daily/shikaku/2026-06-11", "catalog/9", "b/a3x2-wd"])
def test_a_future_daily_or_a_missing_board_has_no_page_and_no_picture(client, path):
    titled_daily(11, "Secret")
    assert client.get(f"/{path}/{BEAT}").status_code == 404
    assert client.get(f"/previews/{path}.png{BEAT}").status_code == 404


@pytest.mark.parametrize("case", vectors("challenges"), ids=lambda case: case["link"])
def test_a_page_names_the_time_of_a_whole_link_and_still_opens_for_a_damaged_one(client, case):
    title = meta(client, DAILY + case["link"], "title")
    assert title == (f"Can you beat {case['time']} on Daily No. 71?" if case["holds"] else meta(client, DAILY, "title"))


def test_a_challenge_changes_only_what_chat_apps_read_and_never_the_remembered_front_page(client):
    assert "beat" not in meta(client, f"/{BEAT}", "image") + meta(client, "/", "image")
    plain, challenged = (client.get(path) for path in (DAILY, f"{DAILY}{BEAT}&from=Otter"))
    assert challenged["Cache-Control"].startswith("public")
    assert re.sub('<meta property="og:.*', "", challenged.text) == re.sub('<meta property="og:.*', "", plain.text)
    assert "Otter" not in challenged.text
    assert meta(client, DAILY + BEAT, "url") == f"http://testserver{DAILY}{BEAT}"


def test_a_title_that_the_font_lacks_gives_way_to_the_boards_name(client):
    assert can_draw("Größe ¿Añil? 7×7 · Четыре…")
    assert not can_draw("Four 壁")
    titled_daily(10, "")
    untitled = picture(client, DAILY)
    titled_daily(10, "四つの壁")
    assert picture(client, DAILY) == untitled
    titled_daily(10, "Four Walls")
    assert picture(client, DAILY) != untitled


def test_a_language_that_the_font_lacks_gets_the_english_picture(client, settings, monkeypatch):
    class Name:
        def __mod__(self, named):
            return ("デイリー %(number)s" if translation.get_language() == "ja" else "Daily No. %(number)s") % named

    english = client.get("/previews/daily/2026-06-10.png").content
    monkeypatch.setitem(GAMES, Game.PATCHES, replace(GAMES[Game.PATCHES], numbered_daily=Name()))
    settings.LANGUAGE_CODE = "ja"
    assert client.get("/previews/daily/2026-06-10.png").content == english


@pytest.mark.parametrize("text", ["W" * 80, "Wide words " * 8, "", "One"])
def test_any_title_stays_in_its_column(text):
    lines, size = fitted(text, 500, (84, 52), 2)
    assert len(lines) <= 2
    assert all(font(size).getlength(line) <= 500 for line in lines)


@pytest.mark.parametrize(("width", "height"), [(1, 1), (64, 1), (1, 64), (20, 20), (64, 64)])
def test_boards_of_extreme_sizes_are_drawn(client, width, height):
    cells = range(0, width * height, 7)
    clues = [Clue(*divmod(cell, width), list(Shape)[cell % 4], cell or None) for cell in cells]
    for query in ("", "?beat=9999999s99999h99999c"):
        assert client.get(f"/previews/b/{encode(Board(width, height, tuple(clues)))}.png{query}").status_code == 200


def test_colours_and_par_are_those_of_the_page():
    codes = [code for _, code in read_collection("catalog")][::20]
    script = f"""import {{decode}} from "./game/code.js"; import {{coloursOf}} from "./game/colours.js";
        import {{parOf}} from "./game/par.js";
        console.log(JSON.stringify({json.dumps(codes)}.map(decode).map(board => [coloursOf(board),
            ["easy", "medium", "hard", "expert"].map(difficulty => parOf(board, {{difficulty}}))])))"""
    static = tools.ROOT / "frontend/static"
    shown = json.loads(subprocess.check_output([tools.need("node"), "--input-type=module", "-e", script], cwd=static))
    for board, (colours, pars) in zip(map(decode, codes), shown, strict=True):
        assert colours_of(board) == colours
        assert [rounded(estimate(len(board.clues), difficulty)) for difficulty in labels.DIFFICULTIES] == pars
    tokens = (static / "css/tokens.css").read_text()
    assert all(f"--light, {colour})" in tokens for hue in palette.HUES for colour in hue)


def test_pictures_have_a_lane_to_themselves():
    assert limits_at("/previews/b/a3x2-wd3.png").lane not in [limits_at(path).lane for path in ("/", "/b/a3x2-wd3/")]
