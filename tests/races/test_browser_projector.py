"""A race's view for a projector."""

import pytest
from playwright.sync_api import expect

from play.races import hosting
from tests.races.crowds import at_the_browser_of, crowd, spread_out
from tests.races.racers import Racer, lobby, wait

pytestmark = pytest.mark.slow

_COUNT_LOCKS = "window.locks = 0; WakeLock.prototype.request = async () => window.locks++"
_MEASURE = """items => {
    const boxes = items.map(item => item.getBoundingClientRect());
    const foot = document.querySelector(".screen-foot").getBoundingClientRect();
    return {
        outside: boxes.filter(box => box.top < 0 || box.right > innerWidth || box.bottom > foot.top).length,
        crushed: items.filter(item => item.scrollHeight > item.clientHeight + 1).length,
        cut: items.map(item => item.querySelector("bdi")).filter(name => name.scrollWidth > name.clientWidth).length,
        scrolls: document.documentElement.scrollHeight > innerHeight,
        type: Math.min(...items.map(item => parseFloat(getComputedStyle(item).fontSize))),
    };
}"""


def test_the_host_runs_a_race_and_its_rematch_in_full_screen(player, site):
    host, page, asked = Racer(None).open(boards=1), player.page, []
    at_the_browser_of(host, player)
    page.add_init_script(_COUNT_LOCKS)
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"/r/{host.code.lower()}/screen/")
    expect(page.locator("#code")).to_have_text(f"{host.code[:3]} {host.code[3:]}")
    expect(page.locator("#address")).to_have_text(f"{site.url.removeprefix('http://')}/r")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    expect(player.button("Start the race")).to_be_disabled()
    player.set_hidden(True)
    player.set_hidden(False)
    assert page.evaluate("locks") == 2
    player.button("Full screen").click()

    otter = Racer("Otter", code=host.code)
    otter.join()
    expect(page.locator("#arrivals")).to_contain_text("Otter")
    player.button("Start the race").click()
    expect(page.locator("#lanes .name")).to_have_text(["Otter"])
    wait(site.clock, 1)
    otter.solve()
    expect(page.locator("#podium .name")).to_have_text(["Otter"])
    player.button("Rematch").click()
    expect(player.button("Start the race")).to_be_disabled()
    otter.code = rematch = host.read()["rematch"]
    otter.act("here")
    expect(player.button("Start the race")).to_be_enabled()
    expect(page).to_have_url(f"/r/{rematch}/screen/")
    expect(page.locator("#code")).to_have_text(f"{rematch[:3]} {rematch[3:]}")
    expect(player.button("Leave full screen")).to_be_visible()
    assert not [url for url in asked if url.endswith(("/board/", "/results/"))]


def test_a_screen_with_no_seat_outlasts_a_lost_connection_and_follows_a_rematch(player, site):
    (lynx,), page = lobby("Lynx", boards=1), player.page
    page.goto(f"/r/{lynx.code}/screen/")
    expect(page.get_by_text("The host will start the race.")).to_be_visible()
    expect(player.button("Start the race")).to_be_hidden()
    page.context.set_offline(True)
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    lynx.act("start")
    site.clock.shift(hosting.COUNT_IN)
    lynx.solve()
    page.context.set_offline(False)
    expect(page.locator("#podium .name")).to_have_text(["Lynx"])
    rematch = lynx.act("rematch").json()["code"]
    wait(site.clock, 15)
    expect(page).to_have_url(f"/r/{rematch}/screen/")
    expect(page.locator("#arrivals")).to_contain_text("Lynx")


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (1920, 1080)])
def test_sixty_players_stay_whole_and_readable(new_player, site, width, height):
    host = Racer(None).open(boards=10)
    page = new_player({"viewport": {"width": width, "height": height}}).page

    def expect_readable(items, count, lines_to_the_screen):
        expect(page.locator(items)).to_have_count(count)
        found = page.locator(items).evaluate_all(_MEASURE)
        assert found.pop("type") >= height / lines_to_the_screen
        assert found == {"outside": 0, "crushed": 0, "cut": 0, "scrolls": False}

    crowd(host.code, 60)
    page.goto(f"/r/{host.code}/screen/")
    expect_readable("#arrivals li", 60, 40)
    host.act("start")
    site.clock.shift(hosting.COUNT_IN)
    spread_out(host.code)
    expect_readable("#lanes li", 60, 40)
    host.act("end")
    expect_readable("#rest li", 57, 48)


def test_an_address_that_only_the_hosts_computer_can_open_is_called_so(player, site):
    host, page = Racer(None).open(boards=1), player.page
    warning = page.get_by_text("Only this computer can open this address.").filter(visible=True)

    def pass_on(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace("http://school.test", site.url)))

    page.route("http://school.test/**", pass_on)
    for origin, warnings in {site.url: 1, "http://school.test": 0}.items():
        page.goto(f"{origin}/r/{host.code}/screen/")
        expect(page.locator("#address")).to_have_text(f"{origin.removeprefix('http://')}/r")
        expect(warning).to_have_count(warnings)
        page.goto(f"{origin}/r/{host.code}/")
        player.button("Only watch").click()
        expect(player.button("Invite")).to_be_visible()
        expect(warning).to_have_count(warnings)
        player.button("Invite").click()
        expect(warning).to_have_count(2 * warnings)
    page.unroute_all(behavior="ignoreErrors")
