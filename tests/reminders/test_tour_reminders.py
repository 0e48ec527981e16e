"""The tour's stops at a streak's day to save, a reminder, and a streak from elsewhere."""

from playwright.sync_api import expect

from tests.making import Api, daily_solve, titled_daily

ALLOWED = "Object.defineProperty(Notification, 'permission', {get: () => window.permission ?? 'default'})"


def test_coming_back(tour, user):
    player, page = tour.player, tour.page
    page.add_init_script(ALLOWED)
    Api(user).sync(daily_solve(8))
    titled_daily(9, "")
    player.sign_in(user.email)
    player.synced()
    tour.visit("/", "keeps the streak", ready="#day-note a")
    tour.visit("/you/", "day to save", ready="#savable")
    page.locator("#brought").click()
    page.locator("#brought-days").fill("212")
    tour.see("bring a streak")
    page.locator("#bring button").click()
    expect(page.locator("#streak")).to_contain_text("+212")
    player.open("/").win()
    expect(page.locator("#win-offer button")).to_be_visible()
    tour.see("offer")
    page.locator("#win-offer button").click()
    tour.reads("Each day at", "reminder")
    page.goto("/you/")
    page.evaluate("window.permission = 'denied'")
    page.locator("#remind").click()
    tour.reads("Add to my calendar", "no push")
