"""The service worker, on the real server."""

import shutil
import sys

import requests
from playwright.sync_api import expect

from tests import tools
from tests.servers import Site, wait_for

KEPT = """async () => (await Promise.all((await caches.keys()).map(async name => (await caches.open(name)).keys())))
    .flat().map(request => new URL(request.url).pathname)"""


def wait_until_kept(player, *paths):
    """Wait for the pages, and for every module of the one that is open."""
    files = player.page.evaluate("[...document.querySelectorAll('link[href], script[src]')].map(e => e.href || e.src)")
    wanted = {*paths, *(f"/static/{file.split('/static/')[1]}" for file in files if "/static/" in file)}
    wait_for(lambda: wanted <= set(player.page.evaluate(KEPT)), "the worker to keep the page")


def forget_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_opened_boards_play_with_the_server_gone_and_nothing_private_is_kept(laptop, player_at):
    with Site(env=laptop) as site:
        player = player_at(site.url, service_workers="allow")
        page, today = player.page, requests.get(f"{site.url}/api/v1/daily/today/", timeout=30).json()["date"]
        wait_until_kept(player.open("/catalog/1/"), "/catalog/1/", "/offline/")
        for query in ("title=One", "by=Two"):
            wait_until_kept(player.open(f"/b/a3x2-wd3/?{query}"), "/b/a3x2-wd3/")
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


def test_both_dailies_play_offline_and_are_told_apart(laptop, player_at):
    with Site(env=laptop) as site:
        player = player_at(site.url, service_workers="allow")
        page, today = player.page, requests.get(f"{site.url}/api/v1/daily/today/", timeout=30).json()
        wait_until_kept(player.open("/"), f"/daily/{today['date']}/")
        wait_until_kept(player.open("/daily/shikaku/"), f"/daily/shikaku/{today['date']}/")
    forget_http_cache(page)
    page.goto("/offline/")
    names = [f"{name} No. {today['number']}" for name in ("Shikaku Daily", "Daily")]
    expect(page.locator("#opened-boards a")).to_have_text(names)
    page.get_by_role("link", name="Shikaku Daily").click()
    player.ready().win()
    expect(player.win_sheet).to_contain_text("1 day streak")


def test_a_new_release_replaces_the_code_and_opened_boards_still_play_offline(laptop, player_at, tmp_path):
    frontend = shutil.copytree(tools.ROOT / "frontend", tmp_path / "release/frontend")
    with Site(sys.executable, "-m", "config.cli", "serve", env=laptop, cwd=frontend.parent) as site:
        player = player_at(site.url, service_workers="allow")
        page = player.page
        wait_until_kept(player.open("/catalog/1/"), "/catalog/1/")
        first = player.solution()[0]
        player.drag(first)
        wait_until_kept(player.open("/catalog/2/"), "/catalog/2/")
        [old] = page.evaluate("caches.keys()")
        site.stop()
        with (frontend / "static/pages/shell.js").open("a") as script:
            script.write("window.isNew = true;")
        site.start()
        assert player.open("/catalog/2/").page.evaluate("window.isNew")
        wait_for(lambda: old not in page.evaluate("caches.keys()"), "the old store to go")
        assert not [path for path in page.evaluate(KEPT) if path.startswith(old)]
    forget_http_cache(page)
    player.open("/catalog/1/").expect_patches({first})
    assert page.evaluate("window.isNew")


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
    player.button("Keep it").click()
    page.locator("#draft-title").fill("On a train")
    page.get_by_role("link", name="My boards").click()
    page.get_by_role("link", name="On a train").click()
    expect(player.button("Kept")).to_be_visible()
    expect(player.cell(1, 2).locator(".clue")).to_be_visible()
