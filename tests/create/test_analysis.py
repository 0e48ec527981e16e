from datetime import date
from random import Random

import pytest

from puzzles import dailies
from puzzles.engine.board import Game
from puzzles.models import Daily
from tests.making import TINY


def analyse(api, text, **more):
    return api.post("analyse/", {"text": text, **more}).json()


def test_a_title_is_read_or_given_and_goes_into_the_exports(guest_api):
    found = analyse(guest_api, "Eights by Ann\nW . .\n. . 3", several=True)
    assert (found["title"], found["setter"], found["board"]["code"]) == ("Eights", "Ann", "a3x2-wd3")
    renamed = analyse(guest_api, "Eights by Ann\nW . .\n. . 3", title="Two\nlines", setter="")
    exports = {export["format"]: export["text"] for export in renamed["exports"]}
    assert exports["text"] == "# Title: Two lines\nW . .\n. . 3"
    assert exports["code"] == "a3x2-wd3"
    assert analyse(guest_api, TINY, title="x" * 61)["code"] == "invalid"
    assert analyse(guest_api, TINY, setter="x" * 41)["code"] == "invalid"


def test_several_boards_are_listed_on_request_with_no_verdict(guest_api):
    text = 'a3x2-wd3\noops\n{"width": 2, "height": 1, "clues": [{"row": 0, "col": 0, "area": 2}], "title": "Pair"}'
    assert analyse(guest_api, text)["code"] == "bad_board"
    assert analyse(guest_api, text, several=True) == {
        "boards": [
            {"code": "a3x2-wd3", "width": 3, "height": 2, "title": "", "setter": "", "notes": []},
            {"code": "a2x1-2a", "width": 2, "height": 1, "title": "Pair", "setter": "", "notes": []},
        ],
        "faults": ["Line 2: This is not a board, though other lines each hold one."],
        "more": False,
    }
    long = analyse(guest_api, "a3x2-wd3\n" * 101, several=True)
    assert (len(long["boards"]), long["more"]) == (100, True)
    assert analyse(guest_api, "a3x2-w\na3x2-w", several=True)["code"] == "bad_board"


def test_our_numbered_links_read_only_with_our_own_host(guest_api, entries, settings):
    catalog, library = entries[0].board.code, entries[5].board.code
    for text, code in {
        "http://testserver/catalog/1/": catalog,
        "/de/catalog/1": catalog,
        "Try http://testserver:8000/es/shikaku/1/?beat=48s2h1c#from=Otter&id=k3f9, it's good": library,
        "Tatami Catalog No. 1 · 5×5 Easy\n0:48 · No hints\n🟩🟨\nhttp://testserver/ja/catalog/1/": catalog,
    }.items():
        assert analyse(guest_api, text)["board"]["code"] == code
    assert analyse(guest_api, "http://testserver/catalog/999/")["detail"] == "This site has no board 999 there."
    settings.ALLOWED_HOSTS = ["*"]
    assert "only its own site" in analyse(guest_api, "https://example.com/catalog/1/")["detail"]
    # The share text of a board that is too big for a link ends with the bare site.
    assert analyse(guest_api, "Tatami Shikaku · 64×64\n9:48\nhttp://testserver")["code"] == "bad_board"


@pytest.mark.usefixtures("clock")
@pytest.mark.parametrize(
    ("game", "path", "front"), [(Game.PATCHES, "daily", ""), (Game.SHIKAKU, "daily/shikaku", "daily/shikaku/")]
)
def test_a_dailys_link_reads_from_its_day_on(guest_api, game, path, front):
    today, _ = (dailies.ensure(date(2026, 6, day), Random(day), game=game).board for day in (10, 11))
    found = analyse(guest_api, f"Can you beat this?\nhttp://testserver/ja/{path}/2026-06-10/?beat=48s0h0c")
    assert (found["board"]["code"], found["title"]) == (today.code, today.title)
    found = analyse(guest_api, f"http://testserver/{front}")
    assert found["board"]["code"] == today.code
    assert found["notes"] == ["The link names no day, so this is the daily of 2026-06-10."]
    for day in ("2026-06-11", "2026-06-12", "2026-02-31", "1999-01-01"):
        refusal = analyse(guest_api, f"http://testserver/{path}/{day}/", several=True)
        assert refusal == {"code": "bad_board", "detail": f"No daily has been released for {day}."}
    assert Daily.objects.count() == 2
