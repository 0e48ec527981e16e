"""What a drag and a move cost on a nearly full board. It takes a player whose page shows the board."""

from puzzles.engine.code import encode
from tests.browser.sources import run_with

_STEPS = 240
_LEFT_TO_PLACE = 10
_COUNT_FRAMES = """() => {
    const frames = (window.frames_ = []);
    const note = time => { frames.push(time); requestAnimationFrame(note); };
    requestAnimationFrame(note);
}"""
_KEEP_SAVE = """async ({ now, keep, newSave }, [code, patches]) => {
    const moves = patches.map(patch => ({ do: "place", at: now(), add: [patch] }));
    await keep({ ...newSave({ code, mode: "link", difficulty: null }, now()), logs: [{ moves, elapsed: 600_000 }] });
}"""
_DRAWN = "() => new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def nearly_fill(player):
    solution = player.solution()
    run_with(
        player.page,
        "store/account.js store/journal.js game/saves.js",
        _KEEP_SAVE,
        [encode(player.board()), [list(patch) for patch in solution[:-_LEFT_TO_PLACE]]],
    )
    player.reload().cell(*solution[0][:2]).and_(player.page.locator("[data-patch]")).wait_for()


def cpu_of(page, work):
    """The milliseconds of CPU that the page's main thread spends."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    work()
    metrics = {one["name"]: one["value"] for one in session.send("Performance.getMetrics")["metrics"]}
    session.detach()
    return metrics["TaskDuration"] * 1000


def sweep(player, steps=_STEPS):
    """Drag to and fro over the board's part in view, and cancel."""
    page = player.page
    box, session = page.locator(".viewport").bounding_box(), page.context.new_cdp_session(page)

    def touch(kind, along):
        point = {"x": box["x"] + 5 + (box["width"] - 10) * along, "y": box["y"] + 5 + (box["height"] - 10) * along}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})

    touch("touchStart", 0)
    for step in range(steps):
        touch("touchMove", abs(step % 40 - 20) / 20)
    session.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})


def cpu_of_a_step(player, steps=_STEPS):
    sweep(player, 40)  # Until the patches have settled.
    return cpu_of(player.page, lambda: sweep(player, steps)) / steps


def cpu_of_a_move(player, moves=20):
    """Undo and Redo take the same way to the screen and the store as a patch that is drawn."""

    def play(count):
        for number in range(count):
            player.page.keyboard.press("Control+Shift+z" if number % 2 else "Control+z")
            player.page.evaluate(_DRAWN)

    play(2)
    return cpu_of(player.page, lambda: play(moves)) / moves


def frames_a_second(player):
    """With the CPU slowed four times."""
    page = player.page
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(_COUNT_FRAMES)
    sweep(player)
    frames = page.evaluate("window.frames_")
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return (len(frames) - 1) * 1000 / (frames[-1] - frames[0])
