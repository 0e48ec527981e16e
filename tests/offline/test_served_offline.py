"""The service worker, on the real server."""

import shutil
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest
import requests
from playwright.sync_api import expect

from tests import tools
from tests.pictures.samples import plain
from tests.servers import Site, wait_for

KEPT = """async () => (await Promise.all((await caches.keys()).map(async name => (await caches.open(name)).keys())))
    .flat().map(request => new URL(request.url).pathname)"""


def wait_until_kept(player, *paths):
    """Wait for the pages, and for every module of the one that is open."""
    files = player.page.evaluate("[...document.querySelectorAll('link[href], script[src]')].map(e => e.href || e.src)")
    files = [file for file in files if not file.endswith(".png")]  # Only installing the app needs it.
    wanted = {*paths, *(f"/static/{file.split('/static/')[1]}" for file in files if "/static/" in file)}
    wait_for(lambda: wanted <= set(player.page.evaluate(KEPT)), "the worker to keep the page")


def wait_for_kit(player, url, prefix=""):
    """Wait, without asking for it, until the worker holds all that the server lists."""
    kit = requests.get(f"{url}{prefix}/offline/kit/", timeout=30).json()
    is_kept = "async all => (await Promise.all(all.map(a => caches.match(a, {ignoreVary: true})))).every(Boolean)"
    wait_for(lambda: player.page.evaluate(is_kept, [*kit["files"], *kit["pages"]]), "the worker to keep the kit")
    return kit


def heading_of(page):
    return [page.title(), page.locator("#table .heading > div").first.inner_text()]


def forget_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_opened_boards_play_with_the_server_gone_and_nothing_private_is_kept(laptop, player_at):
    with Site(env=laptop) as site:
        player = player_at(site.url, service_workers="allow")
        page, today = player.page, requests.get(f"{site.url}/api/v1/daily/today/", timeout=30).json()["date"]
        wait_until_kept(player.open("/catalog/1/"), "/catalog/1/")
        for query in ("title=One", "by=Two"):
            wait_until_kept(player.open(f"/b/a3x2-wd3/?{query}"), "/b/a3x2-wd3/", "/offline/")
        assert page.evaluate(KEPT).count("/b/a3x2-wd3/") == 1
        player.sign_up("player@example.com")
        wait_until_kept(player, f"/daily/{today}/")
        page.goto("/accounts/", wait_until="networkidle")
        assert [path for path in page.evaluate(KEPT) if path.startswith(("/accounts", "/api/v1/me"))] == []
    forget_http_cache(page)
    player.open(f"/daily/{today}/?from=a-link")
    expect(player.open("/b/a3x2-wd3/?title=Three").page.get_by_role("heading", level=1)).to_have_text("“Three”")
    page.goto("/catalog/2/")
    expect(page.get_by_role("heading", name="The server cannot be reached")).to_be_visible()
    page.get_by_role("link", name="Catalog No. 1").click()
    player.ready().win()


@pytest.mark.slow
def test_the_worker_is_not_installed_until_a_first_page_has_had_time_to_draw(laptop, player_at):
    with Site(env=laptop) as site:
        player = player_at(site.url, service_workers="allow")
        page = player.page
        page.add_init_script("""{
            const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
            navigator.serviceWorker.register = (...given) => (window.isInstalling = true) && register(...given);
        }""")
        page.clock.pause_at(datetime.now(UTC))
        assert not player.open("/catalog/1/").page.evaluate("window.isInstalling")
        page.clock.resume()
        wait_until_kept(player, "/catalog/1/")
        assert page.evaluate("window.isInstalling")


@pytest.mark.slow
def test_both_dailies_play_offline_and_are_told_apart(laptop, player_at):
    with Site(env=laptop) as site:
        player = player_at(site.url, service_workers="allow")
        page, today = player.page, requests.get(f"{site.url}/api/v1/daily/today/", timeout=30).json()
        wait_until_kept(player.open("/"), f"/daily/{today['date']}/")
        wait_until_kept(player.open("/daily/shikaku/"), f"/daily/shikaku/{today['date']}/", "/offline/")
    forget_http_cache(page)
    page.goto("/offline/")
    names = [f"{name} No. {today['number']}" for name in ("Shikaku Daily", "Daily")]
    expect(page.locator("#opened-boards a")).to_have_text(names)
    page.get_by_role("link", name="Shikaku Daily").click()
    player.ready().win()
    expect(player.win_sheet).to_contain_text("1 day streak")


@pytest.mark.slow
def test_a_new_release_replaces_the_code_and_opened_boards_still_play_offline(laptop, player_at, tmp_path):
    frontend = shutil.copytree(tools.ROOT / "frontend", tmp_path / "release/frontend")
    with Site(env=laptop | {"PYTHONPATH": str(frontend.parent)}) as site:
        player = player_at(site.url, service_workers="allow")
        page = player.page
        wait_until_kept(player.open("/catalog/1/"), "/catalog/1/")
        first = player.solution()[0]
        player.drag(first)
        wait_for_kit(player, site.url)
        wait_until_kept(player.open("/catalog/2/"), "/catalog/2/")
        [old] = page.evaluate("caches.keys()")
        site.stop()
        with (frontend / "built/first.js").open("a") as script:
            script.write("window.isNew = true;")
        site.start()
        player.open("/catalog/2/")  # This one visit may still come from the device.
        wait_for(lambda: [old] != page.evaluate("caches.keys()") or f"{old}outdated" in page.evaluate(KEPT), "the news")
        assert player.open("/catalog/2/").page.evaluate("window.isNew")
        wait_for(lambda: old not in page.evaluate("caches.keys()"), "the old store to go")
        assert not [path for path in page.evaluate(KEPT) if path.startswith(old)]
    forget_http_cache(page)
    player.open("/catalog/1/").expect_patches({first})
    assert page.evaluate("window.isNew")
    assert player.open("/shikaku/9/").page.evaluate("window.isNew")


@pytest.mark.slow
def test_a_move_keeps_the_site_unless_data_is_saved_and_settings_removes_it_but_no_progress(laptop, player_at):
    with Site(env=laptop) as site:
        online = player_at(site.url)
        headings = {path: heading_of(online.open(path).page) for path in ("/catalog/700/", "/shikaku/2000/")}
        player = player_at(site.url, service_workers="allow")
        page, row = player.page, player.page.locator("#kept")
        page.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
        wait_until_kept(player.open("/catalog/1/"), "/catalog/1/")
        first = player.solution()[0]
        with page.expect_response("**/fetch-ahead-*.js"):
            player.drag(first)
        player.aid("Settings")
        expect(row).to_contain_text("MB")
        assert "/offline/kit/" not in page.evaluate(KEPT)
        player.button("Keep offline").click()
        kit = wait_for_kit(player, site.url)
        expect(player.button("Keep offline")).to_be_hidden()
        site.stop()
        forget_http_cache(page)
        assert {path: heading_of(player.open(path).page) for path in headings} == headings
        failed = []
        page.on("requestfailed", lambda request: "/static/" in request.url and failed.append(request.url))
        for path in kit["pages"]:
            if not path.startswith(("/api/", "/offline/")):
                page.goto(path)
                expect(page.locator("main.lost")).to_have_count(0)
        # Leaving a page also fails its requests, so only a file that is not kept counts.
        assert {urlsplit(url).path for url in failed} <= set(page.evaluate(KEPT))
        page.goto("/clock/")
        player.button("Start").click()
        expect(page.locator("#lobby-error")).to_contain_text("Timed runs need a connection.")
        expect(page.locator("#count-in")).to_be_empty()
        for path in ("/accounts/login/", "/r/ABCD/", "/g/invite/", "/catalog/801/"):
            page.goto(path)
            expect(page.locator("main")).to_contain_text("account pages need a connection")
        page.get_by_role("link", name="Shikaku library").click()
        expect(page.locator("#summary")).to_contain_text("solved at")
        page.goto("/you/")
        player.button("Remove").click()
        expect(player.button("Remove")).to_be_hidden()
        assert [path for path in page.evaluate(KEPT) if not path.startswith("/static/")] == ["/offline/"]
        site.start()
        player.open("/catalog/1/").expect_patches({first})


@pytest.mark.slow
def test_a_board_is_kept_listed_and_opened_again_with_the_server_gone(laptop, player_at):
    with Site(env=laptop) as site:
        player = player_at(site.url, service_workers="allow")
        page = player.page
        wait_until_kept(player.open("/create/"), "/create/", "/my-boards/")
        page.goto("/my-boards/")
        wait_until_kept(player)
    forget_http_cache(page)
    page.get_by_role("link", name="New board").click()
    player.cell(1, 2).click()
    player.button("4").click()
    page.locator("#draft-title").fill("On a train")
    page.get_by_role("link", name="My boards").click()
    page.get_by_role("link", name="On a train").click()
    expect(page.locator("#draft-kept")).to_contain_text("Kept in My boards")
    expect(player.cell(1, 2).locator(".clue")).to_be_visible()


@pytest.mark.slow
def test_the_kept_site_follows_a_change_of_language_and_goes_to_a_board_by_number(laptop, player_at):
    with Site(env=laptop) as site:
        player = player_at(site.url, service_workers="allow")
        page = player.page
        wait_until_kept(player.open("/catalog/1/"), "/catalog/1/")
        player.drag(player.solution()[0])
        wait_for(lambda: page.evaluate("localStorage['tatami:fetched-in']"), "the site to be kept")
        page.goto("/help/")
        page.get_by_role("link", name="Deutsch").click()
        page.wait_for_url("**/de/help/")
        wait_for_kit(player, site.url, "/de")
    forget_http_cache(page)
    page.goto("/de/catalog/")
    page.locator("#find").click()
    page.locator("[name=number]").fill("400")
    page.keyboard.press("Enter")
    expect(player.ready().page.locator("#table .heading")).to_contain_text("Nr. 400")


@pytest.mark.slow
def test_a_picture_that_is_shared_to_the_app_opens_in_create(laptop, player_at, tmp_path):
    plain().save(path := tmp_path / "shot.png")
    with Site(env=laptop) as site:
        page = player_at(site.url, service_workers="allow").open("/create/").page
        wait_for(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"), "the worker to take over")
        target = requests.get(page.evaluate("document.querySelector('[rel=manifest]').href"), timeout=30).json()
        page.evaluate(
            """({action, enctype, params}) => document.body.insertAdjacentHTML('beforeend', `<form id=share method=post
            action="${action}" enctype="${enctype}"><input type=file name="${params.files[0].name}"></form>`)""",
            target["share_target"],
        )
        page.locator("#share input").set_input_files(path)
        page.evaluate("share.submit()")
        expect(page.locator("#picture-title")).to_have_text("Does it match your picture?")


@pytest.mark.slow
def test_a_first_page_is_won_with_no_network_and_one_that_is_lacking_leads_back_to_it(laptop, player_at):
    with Site(env=laptop) as site:
        player = player_at(site.url, service_workers="allow")
        wait_until_kept(player.open("/catalog/1/"), "/catalog/1/")
    forget_http_cache(player.page)
    player.page.goto("/boards/")
    expect(player.page.locator("#notices")).to_contain_text("The server cannot be reached.")
    player.ready().win()
    expect(player.win_sheet).to_contain_text("Solved in")
