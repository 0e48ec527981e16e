import pytest
from playwright.sync_api import expect

from play.embed.models import EmbeddedDay
from play.saves.models import Solve
from puzzles.engine.proof import prove
from puzzles.models import Daily
from tests.browser import drivers
from tests.browser.player import PHONE, Player, corners
from tests.groups.pages import sign_in_to
from tests.servers import wait_for

BLOCK_STORAGE = """if (window !== top) for (const [holder, name] of
    [[window, 'localStorage'], [window, 'sessionStorage'], [window, 'indexedDB'], [document, 'cookie']])
    Object.defineProperty(holder, name, {get() { throw new DOMException('Blocked', 'SecurityError'); }});"""


def draw(frame, patches):
    for patch in patches:
        for row, col in corners(patch):
            frame.locator(f'[data-row="{row}"][data-col="{col}"]').tap()


def test_a_reader_solves_with_storage_blocked_and_takes_the_solve_along(newspaper, player_at):
    page = player_at(newspaper, PHONE | {"viewport": {"width": 300, "height": 700}}).page
    page.add_init_script(BLOCK_STORAGE)
    page.goto("/embed/")
    frame = page.frame_locator("iframe")
    frame.get_by_role("button", name="Start").tap()
    frame.get_by_role("button", name="Hint").tap()
    expect(frame.locator(".ring").first).to_be_visible()
    wait_for(
        lambda: page.frames[1].evaluate(
            "(e => e.scrollHeight <= innerHeight && e.scrollWidth <= 300)(document.documentElement)"
        ),
        "a fit",
    )
    draw(frame, prove(Daily.objects.get(game="patches").board.code).solution)
    expect(frame.get_by_role("heading", name="Solved in")).to_be_visible()
    assert page.evaluate("heard.filter(each => each.type === 'tatami:solved').map(each => each.hints)") == [1]
    assert page.context.cookies() == []
    wait_for(lambda: EmbeddedDay.objects.filter(started=1, solved=1).exists(), "the counts")

    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Open in Tatami").tap()
    expect(opened.value.locator("#streak")).to_have_text("1-day streak")
    wait_for(lambda: opened.value.evaluate("1") and Solve.objects.filter(on_time=True, hints=1).exists(), "the solve")


def test_the_page_scrolls_across_it_and_a_reload_keeps_the_work(newspaper, player_at, entries):
    page = player_at(newspaper, PHONE).page
    page.goto("/embed/?number=1")
    frame, (first, *_) = page.frame_locator("iframe"), prove(entries[0].board.code).solution
    frame.get_by_role("button", name="Start").tap()
    draw(frame, [first])
    page.mouse.move(180, 200)
    page.mouse.wheel(0, 900)
    expect(frame.locator("#table")).to_have_attribute("data-cover", "paused")
    assert frame.locator(".board").evaluate("board => getComputedStyle(board).touchAction") == "auto"
    page.reload()
    frame.get_by_role("button", name="Back to the board").tap()
    expect(frame.locator("[data-patch]")).to_have_count(first.area)

    stranger = player_at(newspaper)
    stranger.open(frame.locator("#onward").evaluate("link => link.href"))
    expect(stranger.page.locator("[data-patch]")).to_have_count(0)
    stranger.button("It is mine").click()
    expect(stranger.page.locator("[data-patch]")).to_have_count(first.area)


@pytest.mark.slow
def test_an_old_tab_takes_no_solve_away_and_the_next_reader_can_play(player, entries):
    first, *_ = player.open("/embed/?number=1").solution()
    player.drag(first)
    player.button("Pause").click()
    (tab := Player(player.page.context.new_page())).page.goto("/embed/?number=1")
    tab.button("Back to the board").click()
    tab.win()
    player.button("Back to the board").click()
    player.put_away()
    expect(tab.reload().win_sheet).to_be_visible()
    with tab.page.expect_navigation():
        tab.play_again()
    tab.ready().expect_patches(set())


@pytest.mark.slow
def test_forget_me_takes_the_embedded_work_too(player, entries):
    player.open("/embed/?number=1").win()
    player.open("/").win()
    player.synced()
    player.page.goto("/devices/")
    player.button("Forget me").click()
    player.page.locator("dialog[open]").get_by_role("button", name="Forget me").click()
    expect(player.page.locator("#notices")).to_contain_text("asked to be forgotten")
    player.open("/embed/?number=1").expect_patches(set())


def test_the_admins_preview_plays_and_counts_nothing(player, editor):
    sign_in_to(player, editor, "/admin/embed/")
    frame = player.page.frame_locator("#preview")
    frame.get_by_role("button", name="Start").click()
    frame.get_by_role("button", name="Hint").click()
    expect(frame.locator(".ring").first).to_be_visible()
    assert not EmbeddedDay.objects.exists()


@pytest.mark.slow
@pytest.mark.parametrize("launch", [drivers.firefox, drivers.webkit], ids=["firefox", "webkit"])
def test_other_browsers_play_it_and_refuse_it_to_other_sites(newspaper, entries, launch, settings):
    with launch() as browser:
        browser.open(f"{newspaper}/embed/?number=1")
        wait_for(lambda: browser.evaluate("heard.length"), "its height")
        browser.enter_frame()
        browser.click("[data-part=start]")
        browser.click("[data-part=hint]")
        browser.expect(".message:not(.plain)")
        for patch in prove(entries[0].board.code).solution:
            browser.drag(*corners(patch))
        browser.expect("#win[open]")
        browser.leave_frame()
        wait_for(lambda: browser.evaluate("heard.some(each => each.hints === 1)"), "the news of the solve")

        settings.EMBED_ORIGINS = ["https://paper.example"]
        browser.open(f"{newspaper}/embed/?number=2")
        with pytest.raises(AssertionError, match="a word"):
            wait_for(lambda: browser.evaluate("heard.length"), "a word", 3)
