"""The tour's stops on a race's own page."""

from django.utils import timezone
from playwright.sync_api import expect

from tests.races import racers
from tests.races.pages import POLL, expect_board, host, pass_time, skip_count_in, try_join

NAMES = ("Heron", "Otter", "Finch", "عبد الرحمن بن محمد الطويل"[:24], "🦊 WWWWWWWWWWWWWWWWWWWWWW")


def test_racing(tour, site):
    player, page = tour.player, tour.page
    heron, otter, finch, *_ = racers.lobby(*NAMES, boards=3)
    tour.visit(f"/r/{heron.code}/", "joining", ready="#joining")
    try_join(player, "Lynx")
    expect(page.locator("#lobby .qr")).to_be_visible()
    tour.see("lobby")
    heron.act("start")
    skip_count_in(site, player)
    for racer in (heron, heron, otter, finch, heron):
        racers.wait(site.clock, 17)
        racer.solve()
    expect_board(player, 1, of=3).fill()
    expect_board(player, 2, of=3).drag(player.solution()[0])
    tour.see("playing")
    player.fill()
    expect_board(player, 3, of=3).fill()
    tour.reads("You have finished", "finished")
    pass_time(site, player, minutes=10)
    expect(page.locator(".leisure")).to_be_visible()
    tour.see("end")
    page.locator(".leisure a").last.focus()
    tour.see("leisure")


def test_race_host(tour, site):
    player, page = tour.player, tour.page
    site.clock.move_to(timezone.now(), tick=False)
    tour.visit("/r/BBBBBB/", "unknown", ready="#notice .primary")
    code = host(player, None, boards=10)
    tour.see("empty")
    guests = [racers.Racer(name, code=code) for name in NAMES]
    for guest in guests:
        guest.join()
    player.button("Remove Finch").click()
    tour.see("remove")
    player.button("Cancel").click()
    tour.see("lobby")
    page.route(POLL, lambda route: route.abort())
    tour.reads("The connection is lost", "cut off")
    page.unroute_all()
    player.button("Start").click()
    tour.reads("Get ready", "count-in")
    skip_count_in(site, player)
    for guest in guests[:2] * 2:
        racers.wait(site.clock, 41)
        guest.solve()
    expect(page.locator("#watching .done")).to_have_count(4)
    tour.see("watching")
    player.button("Players").click()
    tour.see("players")
    page.locator("#players li .link").first.click()
    tour.see("rename")
    for _ in range(2):
        page.keyboard.press("Escape")
    pass_time(site, player, hours=1)
    expect(page.locator(".leisure")).to_be_visible()
    tour.see("end")
