import pytest

from play.dashboard.models import NewcomerDay
from tests.play.admin.visiting import as_user
from tests.servers import wait_for

pytestmark = pytest.mark.slow


def test_a_newcomer_who_gives_up_is_among_those_who_started(player, phone, editor):
    first, second, *_ = phone.open("/").solution()
    phone.swipe(first)
    phone.reload().swipe(second)
    player.open("/").win()
    player.synced()
    player.open("/daily/shikaku/").win()
    player.synced()
    wait_for(lambda: NewcomerDay.objects.filter(started=2, solved=1).exists(), "the totals")
    assert "finished <i>2 of 3" in as_user(editor).get("/admin/").text
