"""A site that the first release made and served, on which today's code is then started."""

import shutil
import subprocess

import pytest
import requests
from playwright.sync_api import expect

from tests.making import fresh_code
from tests.offline.test_served_offline import forget_http_cache, wait_until_kept
from tests.servers import Site, clean_environment, succeed, wait_for
from tests.services import released
from tests.services.visitor import Visitor
from tests.tools import ROOT

pytestmark = pytest.mark.slow

EMAIL = "player@example.com"
CURATE = """
from puzzles import catalog, intake
catalog.retire(catalog.find("catalog", 2))
catalog.move(catalog.find("catalog", 9), 1)
catalog.replace(catalog.find("catalog", 3), intake.admit("{code}", state="approved"))
"""


@pytest.fixture(scope="module")
def old():
    with released.checkout(released.FIRST) as tree:
        yield tree


def run_old(old, settings, *arguments):
    command, _ = released.tatami(old, *arguments)
    subprocess.run(command, env=clean_environment() | settings | released.environment(old), check=True)


@pytest.fixture
def old_laptop(old, made_once, young_site, tmp_path):
    """Settings for the first release's site on SQLite. That release is slow to load its boards."""
    source = made_once("first-release", lambda data: run_old(old, young_site | {"DATA_DIR": str(data)}, "prepare"))
    return young_site | {"DATA_DIR": str(shutil.copytree(source, tmp_path / "data"))}


@pytest.fixture
def old_cluster(old, postgres, redis, young_site, tmp_path):
    settings = young_site | {"DATA_DIR": str(tmp_path), "DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    run_old(old, settings, "prepare")
    return settings


def upgrade(site):
    site.stop()
    site.env["PYTHONPATH"] = site.cwd = str(ROOT)
    site.start()


def catalog_of(site):
    boards = requests.get(f"{site.url}/api/v1/catalog/", timeout=30).json()["boards"]
    return [(board["number"], board["code"]) for board in boards]


def solves_on(site):
    return len(Visitor(site.url).sign_in(EMAIL).session.get(f"{site.url}/accounts/data/").json()["solves"])


@pytest.mark.parametrize("host", ["old_laptop", "old_cluster"])
def test_an_account_and_a_curated_catalog_carry_on_and_the_old_backup_restores(request, host, old, tmp_path, player_at):
    settings, backup = request.getfixturevalue(host), tmp_path / "backup"
    run_old(old, settings, "shell", "-c", CURATE.format(code=fresh_code(1)))
    with Site(env=settings | released.environment(old), cwd=old) as site:
        curated = catalog_of(site)
        assert [number for number, _ in curated[:4]] == [9, 1, 801, 4]
        tab = player_at(site.url)
        tab.sign_up(EMAIL)
        tab.win()
        first, *_ = tab.open("/catalog/1/").solution()
        tab.drag(first)
        tab.set_hidden(True)
        expect(tab.page.locator("#sync")).to_have_text("Saved")
        run_old(old, settings, "backup", backup)
        upgrade(site)
        assert catalog_of(site) == curated

        tab.open("/catalog/1/?past-the-cache").expect_patches({first})
        expect(tab.page.locator("#streak")).to_have_text("1-day streak")
        tab.win()
        tab.synced()
        expect(tab.page.locator("#notices")).to_be_empty()

        elsewhere = player_at(site.url)
        elsewhere.sign_in(EMAIL)
        for page in (tab.page, elsewhere.page):
            page.goto("/catalog/")
            expect(page.locator("#summary")).to_have_text("1 of 799 solved")
            page.goto("about:blank")

        site.stop()
        wait_for(lambda: not site.members(), "every process to end")
        succeed("restore", backup, "--replace", env=settings)
        site.start()
        assert catalog_of(site) == curated
        assert solves_on(site) == 1
        tab.open("/").synced()
        assert solves_on(site) == 2


def test_a_guests_store_and_the_pages_that_the_old_worker_kept_play_offline_in_the_new_release(
    old, old_laptop, player_at
):
    with Site(env=old_laptop | released.environment(old), cwd=old) as site:
        guest = player_at(site.url, service_workers="allow")
        guest.open("/").win()
        wait_until_kept(guest.open("/catalog/1/"), "/catalog/1/")
        first = guest.solution()[0]
        guest.drag(first)
        guest.page.goto("/help/")
        [old_store] = guest.page.evaluate("caches.keys()")
        upgrade(site)
        guest.open("/catalog/2/")
        wait_for(lambda: old_store not in guest.page.evaluate("caches.keys()"), "the new worker to take over")
    forget_http_cache(guest.page)
    guest.open("/catalog/1/").expect_patches({first})
    expect(guest.page.locator("[data-part=stage]")).to_have_count(1)
    expect(guest.page.locator("#streak")).to_have_text("1-day streak")
    guest.win()
