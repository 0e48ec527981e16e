"""A first visit, a drag on a slow phone, and Lighthouse."""

import json
import shutil
import subprocess
import sys
import tempfile

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.player import CHROMIUM_FLAGS, PHONE, Player
from tests.counting import counting
from tests.making import EXPERT_30
from tests.servers import Site, clean_environment, wait_for

from .dragging import cpu_of_a_move, cpu_of_a_step, frames_a_second, nearly_fill

AUDITED = [
    "/",
    "/daily/shikaku/",
    "/ja/",
    "/boards/",
    "/catalog/",
    "/unlimited/",
    "/clock/",
    "/friends/",
    "/r/",
    "/you/",
    "/practice/",
    "/create/",
]


def measure():
    chromium = shutil.which("chromium") or sys.exit("This needs the whole of Chromium: sudo apt-get install chromium")
    with tempfile.TemporaryDirectory() as folder, Site(env={"DATA_DIR": folder, "POOL_SIZE": "1"}) as site:
        # A new site spends its first minute on the archive, which would slow the browser beside it.
        wait_for(lambda: psutil.cpu_percent(2) < 10, "a quiet machine", seconds=300)
        with sync_playwright() as playwright, counting(site) as (relay, sent):
            options = {"executable_path": chromium, "args": CHROMIUM_FLAGS, "base_url": site.url, **PHONE}
            player = Player(playwright.chromium.launch_persistent_context(f"{folder}/profile", **options).pages[0])
            page = player.open(relay).page
            page.wait_for_timeout(5000)  # For the service worker to install, and to keep the page.
            yield f"A first visit to the daily: {sum(sent) / 1000:.0f} KB (the aim is 55)"
            errors = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
            yield f"What keeps it from being installed: {errors or 'nothing'}"
            for path in ("/shikaku/2000/", f"/b/{EXPERT_30}/"):
                yield from drag(player.open(path))
        for path in AUDITED:
            runs = [lighthouse(site.url + path, chromium) for _ in range(3)]
            scores = [f"{name} {'/'.join(str(run[name]) for run in runs)}" for name in runs[0]]
            yield f"Lighthouse on mobile, three runs of {path}: {', '.join(scores)} (the aim is 95)"


def lighthouse(url, chromium):
    flags = " ".join(["--headless", "--no-sandbox", *CHROMIUM_FLAGS])
    options = ["--quiet", "--output=json", "--no-enable-error-reporting", f"--chrome-flags={flags}"]
    environment = clean_environment() | {"CHROME_PATH": chromium}
    command = ["npx", "--yes", "lighthouse@12", url, *options]
    try:
        report = json.loads(subprocess.check_output(command, env=environment))
    except subprocess.CalledProcessError:  # Now and then it fails to record a trace, and asks to be run again.
        report = json.loads(subprocess.check_output(command, env=environment))
    return {name: round(part["score"] * 100) for name, part in report["categories"].items()}


def drag(player):
    nearly_fill(player)
    size, step, move = player.board().size, cpu_of_a_step(player), cpu_of_a_move(player)
    yield f"CPU of the page on a nearly full {size}: {step:.1f} ms for a step of a drag, and {move:.1f} ms for a move"
    yield f"That drag, with the CPU slowed four times: {frames_a_second(player):.1f} frames a second (the aim is 60)"
