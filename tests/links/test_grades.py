import fcntl

import pytest

from play.links import pages as boards
from puzzles import isolation
from tests.making import GIANT

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _slow_host(monkeypatch):
    monkeypatch.setattr(isolation, "_SECONDS_HERE", 0.01)


def test_a_board_too_big_for_the_web_process_shows_its_grade(client):
    assert "45×31 · Expert" in client.get(f"/b/{GIANT}/").text


def test_a_board_too_costly_for_the_child_opens_ungraded(client, monkeypatch):
    monkeypatch.setattr(boards, "_SECONDS_TO_GRADE", 0.01)
    assert "45×31 · Ungraded" in client.get(f"/b/{GIANT}/").text


def test_a_link_does_not_wait_while_another_is_being_graded(client, settings):
    with (settings.DATA_DIR / "link.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        response = client.get(f"/b/{GIANT}/")
    assert "45×31 · Ungraded" in response.text
    assert "public" not in response.get("Cache-Control", ""), "The next visit may find the child free."
