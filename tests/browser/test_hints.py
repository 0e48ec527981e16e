from playwright.sync_api import expect

from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.code import decode
from puzzles.engine.hints import hint, proven_marks

CORNER = "/b/a4x4-gsa4sa4c/"
TINY = "/b/a3x2-wd3/"
PROVES_CELLS = "a7x7-a10ktcxx5kxxc3kwa"


def test_a_hint_states_its_goal_and_shows_the_nearest_rival(phone):
    phone.open(CORNER).button("Hint").tap()
    expect(phone.status).to_contain_text("Goal: solve the starred Square clue.")
    expect(phone.status).to_contain_text("The dotted patch is 2 wide by 2 tall from row 3, column 3.")
    for kind in ("goal", "rival", "asked"):
        expect(phone.page.locator(f".accent.{kind}")).to_be_visible()
    for name in ("Previous step", "Next step"):
        box = phone.button(name).bounding_box()
        assert min(box["width"], box["height"]) >= 44
    assert phone.page.locator(".talk").evaluate("talk => talk.scrollHeight <= talk.clientHeight")


def test_a_hint_whose_script_cannot_be_fetched_says_so(player):
    player.open(TINY).page.route("**/steps-*.js", lambda route: route.abort())
    player.button("Hint").click()
    expect(player.status).to_contain_text("cannot be reached")
    expect(player.button("Hint")).to_be_enabled()


def test_the_first_press_shows_and_counts_what_it_removes(player):
    player.open(TINY).drag((0, 0, 1, 2))
    player.button("Hint").click()
    expect(player.status).to_contain_text("Removed 1 wrong patch.")
    expect(player.page.locator(".accent.gone")).to_have_count(1)
    player.expect_patches(set())


def test_the_reason_outlasts_a_tap_and_the_hint_outlasts_a_check(phone):
    phone.open(TINY).swipe((1, 0, 1, 3))
    phone.button("Hint").tap()
    expect(phone.status).to_contain_text("Only this Wide clue is left")
    for _ in range(2):
        phone.cell(0, 1).tap()
        expect(phone.status).to_contain_text("Only this Wide clue is left")
    phone.button("Check").tap()
    expect(phone.status).to_contain_text("All right so far")
    phone.button("Hint").tap()
    expect(phone.status).to_contain_text("Here is its patch.")


def test_hint_rests_for_a_second_between_presses(player):
    clock, button = player.page.clock, player.button("Hint")
    clock.install()
    player.open(TINY)
    clock.pause_at(player.page.evaluate("Date.now() / 1000") + 600)
    clock.run_for(100)
    player.button("Resume").first.click()
    clock.run_for(100)
    button.click()
    expect(player.status).to_contain_text("Only one fit.")
    clock.run_for(950)
    expect(button).to_be_disabled()
    clock.run_for(100)
    expect(button).to_be_enabled()


def test_a_very_long_hint_stops_at_marks_and_the_next_press_goes_on_from_them(phone):
    phone.open("/b/a7x7-4c6d3e2d3c3c4d6e6d8c4/").button("Hint").tap()
    expect(phone.status).to_contain_text("Goal: find some cells of the starred")
    while phone.button("Next step").get_attribute("aria-disabled") is None:
        phone.button("Next step").tap()
    expect(phone.status).to_contain_text("Press Hint to go on.")
    phone.button("Hint").tap()
    expect(phone.status).to_contain_text("Goal: solve the starred")
    expect(phone.page.locator(".mark").first).to_be_visible()


def test_proven_cells_stay_as_marks_when_the_player_draws_the_patch(player):
    board = decode(PROVES_CELLS)
    steps, marks = hint(board, [], [], NO_TIME_LIMIT).steps, player.page.locator(".mark")
    assert proven_marks(board, steps)
    player.open(f"/b/{PROVES_CELLS}/").button("Hint").click()
    expect(player.button("Next step")).to_be_visible()
    expect(marks).to_have_count(0)
    player.drag(steps[-1].placed)
    expect(marks).to_have_count(len(proven_marks(board, steps)))
