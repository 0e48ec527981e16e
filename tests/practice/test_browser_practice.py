from playwright.sync_api import expect

from tests.practice.practising import answers, asked, find, open_practice, wrong_patch


def test_a_newcomer_starts_easy_and_climbs_after_three_finds_by_touch(phone):
    page = open_practice(phone).page
    expect(page.get_by_label("Technique")).to_have_value("only_fit")
    boards = set()
    for how in ("swipe", "tap_corners", "swipe"):
        expect(page.locator("#subtitle")).to_contain_text("Level 1 of 5")
        boards.add(phone.board())
        find(phone, how)
        news = phone.status.inner_text()
        phone.button("Next").tap()
        asked(phone)
    assert "You have reached level 2" in news
    assert len(boards) == 3
    page.reload()
    expect(page.locator("#subtitle")).to_have_text("Level 2 of 5")
    assert asked(phone).board() not in boards


def test_any_right_patch_counts_and_only_one_is_asked_for(player):
    open_practice(player, "?technique=only_fit")
    given, [*_, other, last] = player.patches(), answers(player)
    player.drag(last)
    expect(player.status).to_contain_text("That’s right")
    player.drag(other)
    player.page.keyboard.press("Control+z")
    player.expect_patches([*given, last])
    expect(player.page.locator("#subtitle")).to_contain_text("1 found unaided")


def test_a_wrong_patch_is_not_placed_and_ends_the_run(player):
    open_practice(player, "?technique=look_ahead&game=shikaku")
    find(player)
    player.button("Next").click()
    given = asked(player).patches()
    player.drag(wrong_patch(player))
    expect(player.status).to_contain_text("Not that one")
    player.expect_patches(given)
    find(player)
    expect(player.page.get_by_role("img", name="0 of 3 found in a row")).to_be_visible()


def test_given_patches_stay(player):
    open_practice(player, "?technique=only_reach&game=shikaku")
    given, board = player.patches(), player.board()
    player.cell(*min(given)[:2]).click()
    expect(player.status).to_contain_text("The grey patches stay")
    for key in ("Backspace", "Control+z"):
        player.page.keyboard.press(key)
    player.drag((0, 0, board.height, board.width))
    expect(player.status).to_contain_text("Several clues")
    player.expect_patches(given)


def test_the_reason_and_then_the_patch_can_be_shown_but_earn_nothing(player):
    page = open_practice(player, "?technique=shared_cells").page
    given, solution = player.patches(), player.solution()
    player.button("Show why").dblclick()
    expect(page.locator(".ring").first).to_be_visible()
    player.expect_patches(given)
    player.button("Show patch").press("Enter")
    expect(player.status).to_contain_text("Here is its patch")
    assert given < player.patches() <= set(solution)
    expect(page.locator("#subtitle")).to_have_text("Level 1 of 5")


def test_the_keyboard_goes_from_a_patch_to_next_and_back_to_the_board(player):
    open_practice(player, "?technique=area_count&game=shikaku")
    expect(player.page.get_by_label("Game")).to_have_value("patches")
    find(player, "type_corners")
    expect(player.button("Next")).to_be_focused()
    player.page.keyboard.press("Enter")
    expect(asked(player).cell(0, 0)).to_be_focused()


def test_a_double_click_moves_on_by_one_position(player):
    with player.page.expect_request_finished(lambda request: "count=3" in request.url):
        page = open_practice(player, "?technique=only_reach").page
    page.evaluate("""() => {
        window.dealt = 0;
        const count = (changes) => changes.forEach((change) => (window.dealt += change.addedNodes.length));
        new MutationObserver(count).observe(document.getElementById("stage"), {childList: true});
    }""")
    player.button("Skip").dblclick()
    assert asked(player).page.evaluate("dealt") == 1
    find(player)
    player.button("Next").dblclick()
    assert asked(player).page.evaluate("dealt") == 2


def test_offline_it_plays_what_it_has_and_goes_on_when_the_link_is_back(player):
    with player.page.expect_request_finished(lambda request: "count=3" in request.url):
        open_practice(player, "?technique=only_reach")
    player.page.context.set_offline(True)
    for _ in range(4):
        asked(player).button("Skip").press("Enter")
    expect(player.status).to_contain_text("New positions need a connection")
    expect(player.button("Try again")).to_be_focused()
    player.page.context.set_offline(False)
    find(asked(player))


def test_a_slow_answer_for_an_earlier_choice_is_not_shown(player):
    page, held = open_practice(player, "?technique=only_fit").page, []
    page.route("**/api/v1/practice/*look_ahead*", lambda route: held.append(route))
    with page.expect_request(lambda request: "look_ahead" in request.url):
        page.get_by_label("Technique").select_option("look_ahead")
    expect(player.status).to_contain_text("Finding a position")
    page.get_by_label("Technique").select_option("shared_cells")
    board = asked(player).board()
    with page.expect_request_finished(lambda request: "look_ahead" in request.url):
        held[0].continue_()
    assert player.board() == board
    expect(player.page.get_by_role("link", name="Lesson")).to_have_attribute("href", "/learn/shared-cells/")
