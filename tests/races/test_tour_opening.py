"""The tour's stops at the ways into a race, and at its projector view."""

from playwright.sync_api import expect

from play.models import Race
from tests.groups.pages import group_of, sign_in_to
from tests.races.crowds import at_the_browser_of, crowd, spread_out
from tests.races.racers import Racer, wait


def test_hosting(tour, site):
    player, page = tour.player, tour.page
    tour.visit("/r/", "code")
    page.get_by_label("Race code").fill("aaa bbb")
    player.button("Join a race").click()
    tour.reads("No race has", "wrong code")
    tour.visit("/friends/", "friends", ready="#no-groups")
    player.button("Start a race").click()
    tour.see("opening")
    page.get_by_role("radio", name="I only watch").check()
    page.locator("#new-race summary").click()
    tour.see("choices")
    page.locator("[name=source]").select_option("named")
    page.locator("[name=numbers]").fill("12, 18-15")
    page.locator("#new-race").get_by_role("button", name="Open the race", exact=True).click()
    tour.reads("runs backwards", "named boards")

    group, users = group_of("Breakfast club", "Lynx", "Otter", "Heron")
    for nickname in ("Lynx", None):
        host = Racer(nickname, users[0]).open()
        Racer("Otter", code=host.code).join()
        host.act("start")
        wait(site.clock, 60)
        spread_out(host.code)
        host.act("end")
    sign_in_to(player, users[0], f"/friends/{group.pk}/")
    tour.reads("Start a race", "group")
    Racer("Otter", users[1]).open(group=str(group.pk))
    tour.visit(f"/friends/{group.pk}/", "open in a group", ready=".open-race")
    tour.visit("/friends/", "open in friends", ready=".open-race")
    tour.visit("/you/#races", "results", ready="#race-results li", whole=True)


def test_projector(tour, site):
    page, host = tour.page, Racer(None).open(boards=5)
    at_the_browser_of(host, tour.player)
    tour.visit(f"/r/{host.code}/screen/", "empty", ready=".qr")
    crowd(host.code, 5)
    tour.reads("5 players are here", "lobby")
    host.act("start")
    wait(site.clock, 5)
    spread_out(host.code)
    expect(page.locator("#lanes .done").first).to_be_visible()
    tour.see("lanes")
    host.act("end")
    tour.reads("Results", "podium")

    host.open(boards=10)
    crowd(host.code, 60)
    tour.visit(f"/r/{host.code}/screen/", "full lobby", ready=".qr")
    host.act("start")
    race = Race.objects.filter(code=host.code)
    race.update(starts=race.get().ends)  # The count-in waits for the tour.
    tour.reads("Get ready", "count-in")
    race.update(starts=race.get().created)
    spread_out(host.code)
    expect(page.locator("#lanes .done").first).to_be_visible()
    tour.see("full lanes")
    host.act("end")
    tour.reads("Results", "full podium")
    tour.visit("/r/AAAAAA/screen/", "unknown", ready="#absent:not(:empty)")
