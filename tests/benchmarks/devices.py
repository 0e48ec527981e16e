"""What play costs a device: requests and bytes of sync, and CPU with a long history."""

import json
import tempfile
import time
from contextlib import ExitStack, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median

import psutil
from playwright.sync_api import expect, sync_playwright

from puzzles.engine.board import Game
from puzzles.engine.generator import Recipe, generate
from puzzles.engine.proof import prove
from puzzles.shipped import read_collection
from tests import tools
from tests.browser.player import CHROMIUM_FLAGS, DESKTOP, Player
from tests.making import ms, placing, save_of
from tests.servers import Site

SECONDS_A_MOVE = 5
PAGES = {"/catalog/": ".card .board, .quilt", "/you/#bests": "#records tr"}


def measure():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        site = stack.enter_context(Site(env={"DATA_DIR": str(folder / "data"), "POOL_SIZE": "1"}))
        chromium = stack.enter_context(sync_playwright()).chromium

        def open_profile(profile):
            options = {"executable_path": tools.find("chromium"), "args": CHROMIUM_FLAGS, "service_workers": "block"}
            path = folder / str(profile)
            context = chromium.launch_persistent_context(path, base_url=site.url, **options, **DESKTOP)
            stack.callback(context.close)
            return Player(context.pages[0])

        player = open_profile("player")
        player.sign_up("player@example.com")
        requests, _, moves = play(player, f"/daily/{last_friday()}/")
        yield f"{requests} syncs for an 8×8 daily of {moves} moves (the aim is at most 4)"
        _, sent, moves = play(player, "/shikaku/2000/", moves=62)
        yield f"{sent / 1000:.1f} KB up for a 20×15 of {moves} moves (the aim is under 20)"

        saves = history(30_000)
        pages = {count: with_history(open_profile(count).page, saves[:count], folder) for count in (0, 3000, 30_000)}
        for path in PAGES:
            runs = [{count: cpu_to_open(page, path) for count, page in pages.items()} for _ in range(9)]
            cpu = {count: median(run[count] for run in runs) for count in pages}
            for count in filter(None, pages):
                yield f"{path} with {count:,} solves takes {cpu[count] / cpu[0]:.2f} times the {cpu[0]:.2f} s of none"


def last_friday():
    today = datetime.now(UTC).date()
    return today - timedelta((today.weekday() - 4) % 7)


def play(player, path, moves=0):
    """Solve a board at a steady pace on the page's clock, with undos to make up the moves. Count its syncs."""
    page, bodies = player.page, []
    page.goto("/help/", wait_until="networkidle")
    page.on("request", lambda request: request.url.endswith("/sync/") and bodies.append(request.post_data))
    page.clock.install()
    solution = player.open(path).solution()
    spare = max(0, moves - len(solution))
    steps = [solution[0], "Undo"] * (spare // 2) + [*solution]
    for step in steps:
        page.clock.run_for(SECONDS_A_MOVE * 1000)
        page.wait_for_timeout(150)
        player.button(step).click() if step == "Undo" else player.drag(step)
    expect(player.win_sheet).to_be_visible()
    expect(page.locator("#sync")).to_have_text("Saved")
    page.wait_for_timeout(1000)
    return len(bodies), sum(map(len, bodies)), len(steps)


def history(count):
    """A veteran's solves: the dailies of 200 days, the catalog, the library, and then Unlimited."""
    rng, recipe, today = Random(1), Recipe(Game.SHIKAKU, 7, 7, None, False), datetime.now(UTC)
    saves = {}

    def solve(proven, mode, when=today, date=None):
        fields = {"mode": mode, "difficulty": proven.difficulty, "date": date, "elapsed": rng.randint(20_000, 300_000)}
        saves[proven.code] = save_of(proven.code, placing(proven.solution, ms(when)), **fields)

    for when in [today - timedelta(ago) for ago in range(200)]:
        solve(generate(recipe, rng), "daily", when, str(when.date()))
    for collection in ("catalog", "library"):
        for _, code in read_collection(collection):
            solve(prove(code), collection)
    while len(saves) < count:
        solve(generate(recipe, rng), "unlimited")
    return list(saves.values())


def with_history(page, saves, folder):
    (file := folder / "progress.json").write_text(json.dumps({"format": "tatami-progress", "saves": saves}))
    page.goto("/you/#file", wait_until="networkidle")
    page.get_by_label("Import").set_input_files(file)
    expect(page.locator("#solved")).to_have_text(f"{len(saves):,}", timeout=600_000)
    page.goto("about:blank")
    return page


def browsers_cpu():
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4]) if "chrom" in process.name() else 0
    return total


def cpu_to_open(page, path):
    """Count every process of the browser, its database's included, until they fall quiet."""
    before = browsers_cpu()
    page.goto(path)
    page.wait_for_selector(PAGES[path])
    spent = 0
    while (latest := browsers_cpu() - before) > spent + 0.015:
        spent = latest
        time.sleep(0.4)
    page.goto("about:blank")
    return spent
