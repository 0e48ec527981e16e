from playwright.sync_api import expect

from play.feedback import reports
from puzzles import catalog, intake, tasks
from puzzles.models import Board, Daily, Order
from tests.making import fresh_code


def test_an_editors_week(new_player, editor, user, entries):
    reader, curator = new_player(), new_player()
    page = curator.page
    reader.sign_in(user.email)
    first = reader.open("/catalog/1/").solution()[0]
    reader.drag(first)
    reader.open("/catalog/2/").win()
    reader.report()
    reader.page.get_by_label("Too easy").check()
    reader.page.get_by_label("A note").fill("<i>Over</i> in a moment")
    reader.button("Send").click()
    expect(reader.page.locator("#notices")).to_contain_text("Thank you")

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    curator.sign_in(editor.email)
    page.goto("/admin/")
    page.get_by_role("link", name="Boards", exact=True).click()
    page.get_by_role("link", name="Order boards").click()
    page.get_by_label("Size").select_option("6x6")
    page.get_by_label("Difficulty").select_option("easy")
    page.get_by_label("Count").fill("3")
    press("Order")
    expect(page.locator("#content")).to_contain_text("0 of 3 made")
    tasks.sweep_orders()
    expect(page.locator(".contact-sheet .picture")).to_have_count(3)
    page.locator("[name=board]").first.check()
    press("Discard ticked")
    page.get_by_label("Tick all").check()
    press("Approve ticked")
    expect(page.locator(".state.approved")).to_have_count(2)

    page.goto(f"/admin/puzzles/catalogentry/{entries[0].pk}/change/")
    page.locator("[name=board]").first.check()
    press("Replace")
    expect(page.locator(".messagelist")).to_contain_text("replaced by")
    assert [entry.number for entry in catalog.listed("catalog")] == [202, 2, 3, 190, 201]

    spare = Board.objects.get(state="approved")
    page.get_by_role("link", name="Dailies").click()
    page.get_by_role("link", name="15 Jun").click()
    page.locator("[name=board]").check()
    press("Schedule")
    expect(page.locator(".errornote")).to_contain_text("Mondays are 6×6 Medium")
    press("Schedule it anyway")
    expect(page.locator(".messagelist")).to_contain_text("Scheduled")
    assert Daily.objects.filter(game="patches").get(date="2026-06-15").board == spare

    page.get_by_role("link", name="Review queue").click()
    page.locator("#result_list tbody a").click()
    expect(page.locator(".written")).to_have_text("<i>Over</i> in a moment")
    press("Close the review")
    expect(page.locator(".messagelist")).to_contain_text("Reviewed")
    assert not reports.queue()

    reader.open("/catalog/1/").expect_patches({first})


def test_an_orders_page_keeps_its_ticks_while_boards_arrive_and_can_cancel(player, editor):
    order, page = Order.objects.create(game="patches", width=6, height=6, difficulty="easy", count=9), player.page

    def make(seed):
        intake.admit(fresh_code(seed), order=order)
        Order.objects.update(made=seed)

    make(1)
    player.sign_in(editor.email)
    page.goto(f"/admin/puzzles/order/{order.pk}/change/")
    page.get_by_label("Tick all").check()
    page.route("**/progress/", lambda route: route.abort(), times=1)
    expect(page.get_by_role("status")).to_contain_text("Trying again")
    make(2)
    expect(page.get_by_role("status")).to_contain_text("2 of 9 made")
    expect(page.locator(".contact-sheet .picture")).to_have_count(2)
    expect(page.locator("[name=board]").first).to_be_checked()
    expect(page.get_by_label("Tick all")).not_to_be_checked()
    player.button("Cancel the order").click()
    expect(page.get_by_role("status")).to_have_text("2 of 9 made, then cancelled.")


def test_a_preview_records_nothing_and_a_draft_can_be_drawn(player, editor, entries):
    player.sign_in(editor.email)
    player.open(f"/admin/puzzles/board/{entries[0].board_id}/preview/").fill()
    expect(player.status).to_contain_text("Solved")
    assert player.open("/catalog/1/").patches() == set()

    player.open("/admin/puzzles/board/add/")
    player.drag((0, 0, 2, 6))
    player.button("Save as a draft").click()
    refusal = player.page.locator(".refusal")
    expect(refusal).to_be_visible()
    player.ready().drag((2, 0, 4, 6))
    expect(refusal).to_be_hidden()
    player.button("Save as a draft").click()
    expect(player.page.locator(".pair .patch")).to_have_count(2)
    assert Board.objects.filter(state="draft").count() == 1
