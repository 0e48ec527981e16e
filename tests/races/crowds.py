"""Setting up races for the tests of opening, finding and projecting them."""

from urllib.parse import urljoin

from django.db.models import F
from playwright.sync_api import expect

from play.models import Race, Seat
from tests.races.racers import fill

_NAMES = ["Otter", "Heron", "Finch", "Lynx", "Pine Marten", "Wren", "Badger", "Stoat", "Kingfisher", "Newt"]
_AWKWARD = {7: "WWWWWWWWWWWWWWWWWWWWWWWW", 8: "عبد الرحمن بن محمد", 9: "🦊 <b>Fox</b>"}


def at_the_browser_of(racer, player):
    cookies = [{"name": name, "value": cookie.value} for name, cookie in racer.client.cookies.items()]
    player.page.goto("/r/")
    player.page.context.add_cookies([cookie | {"url": urljoin(player.page.url, "/")} for cookie in cookies])


def crowd(code, players):
    """Fill the race of a host who only watches."""
    fill(code, players + 1)
    for seat in Seat.objects.filter(race__code=code, nickname__startswith="No. "):
        usual = f"{_NAMES[seat.number % 10]} {seat.number}"
        Seat.objects.filter(pk=seat.pk).update(nickname=_AWKWARD.get(seat.number, usual))
    _revise(code)


def spread_out(code):
    """Give the players results of every length."""
    race = Race.objects.get(code=code)
    for seat in race.seats.exclude(nickname=""):
        solved = race.board_count - max(seat.number - 2, 0) % (race.board_count + 1)
        Seat.objects.filter(pk=seat.pk).update(times_ms=[20_000 + 700 * seat.number] * solved)
    _revise(code)


def opened_by(player):
    player.page.wait_for_url("**/r/*/")
    return Race.objects.get(code=player.page.url.split("/")[-2])


def expect_error(player, words):
    expect(player.page.get_by_role("alert").filter(has_text=words)).to_be_visible()


def _revise(code):
    Race.objects.filter(code=code).update(revision=F("revision") + 1)
