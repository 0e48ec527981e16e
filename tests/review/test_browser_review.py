"""Reviews: reaching one, scrubbing it, and what it makes of time away."""

import re

from playwright.sync_api import expect

from tests.browser.sources import run_with
from tests.clock.test_browser_runs import solve_one_and_begin_the_next
from tests.making import Api
from tests.races import racers
from tests.races.pages import expect_board, host, skip_count_in
from tests.review.reviews import bring, eventful_solve, path_of


def follow(player, name):
    """Follow a link to a review, and return what the server found."""
    with player.page.expect_response("**/api/v1/review/") as answer:
        player.press(player.page.get_by_role("link", name=name))
    expect(player.page.get_by_role("slider")).to_be_enabled()
    return answer.value.json()


def test_a_past_solve_is_scrubbed_by_touch_and_keys_and_stays_as_it_was(phone):
    page, solving = phone.page, eventful_solve()
    order, wrong = solving.order, solving.wrong_patch(4)[0]
    bring(phone, solving)
    before = run_with(page, "store/transfer.js", "ours => ours.exportProgress()")
    follow(phone, "Review")
    expect(phone.status).to_contain_text("19 s here, your longest stop")
    phone.expect_patches(order[:3])
    expect(phone.cell(*order[3][:2])).to_have_attribute("aria-label", re.compile("in the dashed patch"))
    practise = page.get_by_role("link", name="Practise this")
    expect(practise).to_have_attribute("href", re.compile(r"/practice/\?technique=[a-z_]+&game=patches$"))
    assert page.evaluate("document.documentElement.scrollHeight") <= 640
    card = page.locator(".remark").bounding_box()
    phone.button("Show why").tap()
    expect(page.locator(".ring").first).to_be_visible()
    while phone.button("Next step").is_visible() and phone.button("Next step").is_enabled():
        phone.button("Next step").tap()
    phone.expect_patches(order[:4])
    phone.button("Hide why").tap()
    phone.button("Next").tap()
    expect(phone.status).to_contain_text("stayed for 5 s")
    phone.expect_patches([*order[:4], wrong])
    page.locator(".strip [data-kind=hint]").tap()
    expect(phone.status).to_contain_text("You took a hint")
    assert page.locator(".remark").bounding_box() == card

    strip, session = page.locator(".strip").bounding_box(), page.context.new_cdp_session(page)
    for kind, x in [("touchStart", 200), ("touchMove", 120), ("touchMove", strip["x"] - 5)]:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": strip["y"] + 20}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.expect_patches([])
    phone.swipe(order[0])
    page.get_by_role("slider").press("ArrowRight")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Control+z")
    phone.expect_patches(order[:2])
    page.keyboard.press("End")
    phone.expect_patches(order)

    page.clock.install()
    phone.button("Play").tap()
    expect(phone.button("Pause")).to_be_visible()
    page.clock.run_for(60_000)
    expect(phone.button("Play")).to_be_visible()
    phone.expect_patches(order)
    assert run_with(page, "store/transfer.js", "ours => ours.exportProgress()") == before


def test_a_win_leads_to_a_review_in_which_no_time_away_is_a_stop(phone):
    page, minutes = phone.page, 60_000
    page.clock.install()
    phone.open("/", start=False)
    page.clock.fast_forward(3 * minutes)
    solution = phone.ready().solution()
    phone.drag(solution[0])
    phone.button("Pause").tap()
    page.clock.fast_forward(2 * minutes)
    phone.button("Resume").tap()
    phone.drag(solution[1])
    page.clock.fast_forward(minutes)
    phone.set_hidden(True)
    page.clock.fast_forward(4 * minutes)
    phone.reload().drag(solution[2])
    phone.win()
    expect(phone.win_sheet.locator(".primary")).to_have_count(1)
    tops = phone.win_sheet.locator(".row > *").evaluate_all("all => all.map(one => one.offsetTop)")
    assert tops == [tops[0]] * 2
    page.context.set_offline(True)
    page.get_by_role("link", name="Review").tap()
    expect(phone.win_sheet).to_contain_text("A review needs a connection")
    page.context.set_offline(False)
    found = follow(phone, "Review")
    assert found["exact"]
    assert found["longest"] == 2
    assert [one["spent_ms"] // minutes for one in found["placements"][:3]] == [0, 0, 1]
    page.get_by_role("link", name="Done").tap()
    expect(phone.button("Play again").first).to_be_attached()


def test_discard_closes_a_checkpoint_after_a_pause(player):
    player.page.clock.install()
    player.open("/").button("Try").click()
    player.drag(player.solution()[0])
    player.button("Pause").click()
    player.page.clock.fast_forward("01:00")
    player.button("Resume").click()
    player.button("Discard").click()
    player.expect_patches([])
    expect(player.button("Discard")).to_be_hidden()


def test_a_review_waits_for_a_connection_and_is_its_players_alone(player, user):
    page, solving = player.page, eventful_solve()
    Api(user).sync(solving.save())
    player.sign_in(user.email)
    page.route("**/api/v1/review/", lambda route: route.abort())
    page.goto(path_of(solving))
    expect(player.status).to_contain_text("A review needs a connection")
    page.unroute_all()
    player.button("Try again").click()
    expect(player.status).to_contain_text("your longest stop")
    player.sign_out()
    for path in (path_of(solving), "/review/#board=nonsense&at=1", "/review/"):
        page.goto(path)
        expect(page.get_by_role("heading", name="No solve to review")).to_be_visible()
        page.goto("/help/")


def test_the_boards_of_a_run_and_of_a_race_can_be_reviewed(site, player):
    page = player.page
    solve_one_and_begin_the_next(player)
    for name in ("Quit", "Quit the run"):
        player.button(name).click()
    assert all(one["right"] for one in follow(player, "Review")["placements"])
    expect(page.locator("#boards option")).to_have_text(["Board 1"])

    rival = racers.Racer("Heron", code=host(player, "Otter"))
    rival.join()
    player.button("Start").click()
    expect(page.get_by_text("Get ready")).to_be_visible()
    skip_count_in(site, player)
    solutions = []
    for number in (1, 2):
        solutions.append(expect_board(player, number).solution())
        player.fill()
        rival.solve()
    assert follow(player, "Review your boards")["exact"]
    other = 1 - page.locator("#boards").evaluate("choice => choice.selectedIndex")
    with page.expect_response("**/api/v1/review/"):
        page.locator("#boards").select_option(index=other)
    expect(page.get_by_role("slider")).to_be_enabled()
    page.get_by_role("slider").press("End")
    player.expect_patches(solutions[other])
