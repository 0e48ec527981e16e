"""The tour's stops at a guest's devices and data."""

from django.utils import timezone
from playwright.sync_api import expect

from accounts import device_links
from tests.groups.pages import group_of, upload


def test_players(tour):
    player, page = tour.player, tour.page
    tour.visit("/devices/", "newcomer", ready="#forget")
    player.open("/").win()
    tour.reads("Your progress is kept for you", "first solve")
    tour.visit("/you/", "you", whole=True)
    tour.visit("/accounts/signup/", "sign up", ready="#played-here span:not(:empty)")
    page.goto("/devices/")
    player.button("Play on another device").click()
    expect(page.locator(".qr")).to_be_visible()
    tour.see("link")
    device_links.use(
        device_links.find(page.locator("#code").inner_text(), timezone.now()), "iPhone · Safari", timezone.now()
    )
    tour.reads("Your other device is linked", "devices")
    player.button("Forget me").click()
    tour.see("forget")
    tour.visit("/d/", "code")
    _, [user] = group_of("Breakfast club", "Otter")
    upload(user, 10, 41)
    page.get_by_label("The code").fill(device_links.make(user.player, timezone.now()))
    player.button("Continue").click()
    tour.reads("That is me: play here", "whose")
    player.button("That is me: play here").click()
    tour.reads("Yes, mine", "question")
