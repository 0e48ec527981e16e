"""Groups as their members see them: the tables, the daily's page, and what an owner can do."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from play.groups import membership
from play.groups.models import Group
from tests.browser.player import PHONE
from tests.groups.pages import expect_rows, group_of, sign_in_to, upload
from tests.making import make_user


def win_in(player, seconds, *, checks=False):
    """Solve the open daily by hand, with the browser's clock held so that the time is known."""
    player.ready(start=False)
    player.page.evaluate("() => { window.held = performance.now(); performance.now = () => held; }")
    player.ready()
    first, *rest = sorted(player.solution(), key=lambda patch: -patch.area)
    player.drag(first)
    if checks:
        with player.page.expect_response("**/api/v1/check/"):
            player.button("Check").click()
    for patch in rest:
        if patch == rest[-1]:
            player.page.evaluate("ms => { held += ms; }", seconds * 1000 + 100)
        (player.tap_twice if patch.area == 1 else player.drag)(patch)
    expect(player.win_sheet).to_be_visible()


def pick(player, name):
    player.press(player.page.get_by_role("radio", name=name))


def test_three_players_across_midnight_and_the_end_of_a_week(site, new_player):
    """
    Saturday 13th   Otter 0:41, Finch 0:41, Heron 1:15        ranks 1, 1, 3      points 2, 2, 1
    Sunday 14th     Heron 0:50, Finch 1:05, Otter 0:30 with a Check              points 3, 2, 1
    So the week is  Heron 4, Finch 4, Otter 3, and the next begins from nothing.
    """
    site.clock.move_to(datetime(2026, 6, 13, 12, tzinfo=UTC))
    otter, heron, finch = new_player(), new_player(PHONE), new_player(PHONE)
    otter.page.goto("/friends/")
    otter.button("Make a group").click()
    otter.page.get_by_label("The group’s name").fill("Breakfast club")
    otter.page.get_by_label("Your nickname").fill("Otter")
    otter.button("Make it").click()
    expect(otter.page.get_by_role("img", name="QR code of the link")).to_be_visible()
    link, address = otter.page.locator(".invite-link").inner_text(), f"/friends/{Group.objects.get().pk}/"
    win_in(otter.open("/", start=False), 41)
    otter.synced()

    upload(make_user("heron@example.com"), 13, 75)
    heron.sign_in("heron@example.com")
    heron.page.goto(link)
    heron.page.get_by_label("Your nickname").fill("Heron")
    heron.button("Join").tap()
    expect_rows(heron, "#day", ["1 Otter 0:41", "2 You 1:15"])

    win_in(finch.open("/", start=False), 41)
    finch.page.goto(link)
    expect(finch.page.get_by_role("heading", name="Breakfast club")).to_be_visible()
    finch.page.get_by_label("Your nickname").fill("Finch")
    finch.button("Join").tap()
    finch.page.wait_for_url(f"**{address}")
    expect_rows(finch, "#day", ["1 Otter 0:41", "1 You 0:41", "3 Heron 1:15"])
    expect(finch.page.locator("#week-news")).to_have_text("You share the lead with Otter. 1 day to go.")

    site.clock.move_to(datetime(2026, 6, 14, 23, 30, tzinfo=UTC))
    finch.set_hidden(False)  # The tab was left open over midnight.
    expect_rows(finch, "#day", ["Otter not yet", "Heron not yet", "You not yet"])
    win_in(otter.open("/", start=False), 30, checks=True)
    expect_rows(otter, "#win-group", ["1 You 1 Check 0:30", "2 more have yet to play"])
    finch.open("/", start=False)
    expect(finch.page.get_by_role("link", name="1 in Breakfast club has played")).to_be_visible()
    win_in(finch, 65)
    expect_rows(finch, "#win-group", ["1 You 1:05", "2 Otter 1 Check 0:30", "1 more has yet to play"])
    heron.open("/", start=False)
    expect(heron.page.get_by_role("link", name="2 in Breakfast club have played")).to_be_visible()
    heron.page.route("**/api/v1/sync/", lambda route: route.abort())
    win_in(heron, 50)
    expect_rows(heron, "#win-group", ["1 Finch 1:05", "2 Otter 1 Check 0:30", "You not sent yet"])

    site.clock.move_to(datetime(2026, 6, 15, 9, tzinfo=UTC))
    otter.page.goto(address)
    expect_rows(otter, "#week", ["You 0", "Heron 0", "Finch 0"])
    expect(otter.page.locator("#past li")).to_have_text(["FFinchWeek of 8 June 2026, so far4 points"])
    heron.page.unroute_all()
    heron.synced()  # Sunday's solve arrives on Monday, and takes its place.
    expect_rows(heron, "#win-group", ["1 You 0:50", "2 Finch 1:05", "3 Otter 1 Check 0:30"])
    otter.button("The day before").click()
    expect_rows(otter, "#day", ["1 Heron 0:50", "2 Finch 1:05", "3 You 1 Check 0:30"])
    expect_rows(otter, "#week", ["1 Heron 4", "1 Finch 4", "3 You 3"])
    finch.page.goto(address)
    pick(finch, "Past weeks")
    expect(finch.page.locator("#past li > div > span")).to_have_text(["Heron · You"])
    pick(finch, "Today")
    finch.page.get_by_role("button", name="Otter").tap()
    expect(finch.page.locator("#record .figures > *")).to_have_text(["1Won", "1Tied", "0Lost"])


def test_the_place_arrives_without_moving_anything_and_leaves_the_board_in_view(phone):
    _, users = group_of("Breakfast club", "Lynx", "Otter", "Heron", "Finch", "Wren")
    for user, seconds in zip(users[1:], (20, 30, 40, 60), strict=True):
        upload(user, 10, seconds)
    page, held = phone.page, []
    page.route("**/api/v1/groups/?*", lambda route: held.append(route))
    sign_in_to(phone, users[0], "/")
    phone.ready(start=False)
    expect(page.locator("#week .day").first).to_be_visible()
    places = (
        "[...document.querySelectorAll('.cover-start :is(button, .day, .link)')].map(e => e.getBoundingClientRect().y)"
    )
    before = page.evaluate(places)
    page.unroute_all()
    phone.set_hidden(False)
    card = page.get_by_role("link", name="4 in Breakfast club have played")
    expect(card).to_be_visible()
    assert page.evaluate(places) == before

    page.route("**/api/v1/sync/", lambda route: route.abort())
    win_in(phone, 48)
    expect_rows(phone, "#win-group", ["1 Otter 0:20", "2 Heron 0:30", "You not sent yet"])
    top = phone.win_sheet.evaluate("sheet => sheet.offsetTop")
    page.unroute_all()
    phone.synced()
    expect_rows(phone, "#win-group", ["3 Finch 0:40", "4 You 0:48", "5 Wren 1:00"])
    assert phone.win_sheet.evaluate("sheet => sheet.offsetTop") == top
    assert phone.win_sheet.evaluate("sheet => sheet.scrollHeight <= sheet.clientHeight")
    page.wait_for_function("top => document.querySelector('#stage').getBoundingClientRect().bottom <= top", arg=top)
    assert page.locator("#stage").bounding_box()["height"] > 150


def test_a_guest_asks_nothing_about_groups(player):
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.open("/").win()
    assert [url for url in asked if "/groups/" in url] == []


def test_each_game_has_its_table_and_the_address_keeps_the_choice(phone):
    group, [own, other] = group_of("Club", "Lynx", "Otter")
    upload(other, 10, 41)
    upload(own, 9, 95, game="shikaku")
    upload(other, 9, 70, game="shikaku", at="2026-06-10T08:00")
    sign_in_to(phone, own, f"/friends/{group.pk}/")
    expect_rows(phone, "#day", ["1 Otter 0:41", "You not yet"])
    pick(phone, "Shikaku")
    phone.button("The day before").tap()
    expect_rows(phone, "#day", ["1 Otter 1:10", "2 You 1:35"])
    phone.page.reload()
    expect_rows(phone, "#day", ["1 Otter 1:10", "2 You 1:35"])
    phone.page.context.set_offline(True)
    pick(phone, "Patches")
    expect(phone.page.get_by_text("These tables may be out of date")).to_be_visible()
    expect(phone.page.get_by_role("radio", name="Shikaku")).to_be_checked()


def test_the_owner_runs_the_group_and_a_removed_member_loses_sight_of_it(player, phone):
    group, [owner, _, removed] = group_of("Club", "Lynx", "Otter", "<b>Heron</b>")
    page, first_link = player.page, group.invite
    for device, user in ((player, owner), (phone, removed)):
        sign_in_to(device, user, f"/friends/{group.pk}/")
    phone.button("Group settings").tap()
    expect(phone.page.locator(".actions button:visible")).to_have_text(["Change your nickname", "Leave the group"])

    def choose(*buttons, text=None):
        for name in buttons:
            player.button(name).click()
        if text:
            page.locator("#ask-text").fill(text)
            page.keyboard.press("Enter")

    choose("Group settings", "Rename the group", text="Early birds")
    expect(page.get_by_role("heading", name="Early birds")).to_be_visible()
    choose("Group settings", "Change your nickname", text="otter")
    expect(page.locator("#ask-error")).to_contain_text("looks the same")
    choose("Cancel", "Group settings", "Replace the link", "Replace it")
    expect(page.locator("#invite-dialog .qr")).to_be_visible()
    group.refresh_from_db()
    assert group.invite != first_link
    expect(page.locator(".invite-link")).to_contain_text(group.invite)
    expect(page.locator("#ask-dialog")).to_be_hidden()
    choose("Close")

    page.locator("#day").get_by_role("button", name="Heron").click()
    choose("Remove")
    expect(page.get_by_role("heading", name="Remove <b>Heron</b>?")).to_be_visible()
    choose("Remove")
    expect_rows(player, "#day", ["You not yet", "Otter not yet"])
    phone.set_hidden(False)
    expect(phone.page.get_by_text("You are not in this group")).to_be_visible()
    expect(phone.page.locator("dialog[open], #day:visible")).to_have_count(0)

    page.locator("#day").get_by_role("button", name="Otter").click()
    choose("Make owner", "Hand it over", "Group settings")
    expect(page.locator("#owner-note")).to_have_text("Otter owns this group.")
    choose("Leave the group", "Leave")
    expect(player.button("Make a group")).to_be_visible()
    assert [member.nickname for member in membership.present()] == ["Otter"]


def test_a_group_is_deleted_only_once_its_owner_confirms(player):
    group, [owner] = group_of("Club", "Lynx")
    sign_in_to(player, owner, f"/friends/{group.pk}/")
    for name in ("Group settings", "Delete the group", "Cancel", "Group settings", "Delete the group"):
        player.button(name).click()
    assert Group.objects.exists()
    player.button("Delete it").click()
    expect(player.button("Make a group")).to_be_visible()
    assert not Group.objects.exists()


def test_start_a_race_keeps_to_the_bottom_of_a_phone_whichever_way_it_is_held(phone):
    group, users = group_of("Club", "Lynx", "Otter", "Heron", "Finch", "Wren", "Stoat")
    sign_in_to(phone, users[0], f"/friends/{group.pk}/")
    page, foot = phone.page, phone.page.locator("#group-foot")
    expect(phone.button("Start a race")).to_be_visible()
    assert round(foot.bounding_box()["y"] + foot.bounding_box()["height"]) == page.locator(".tabs").bounding_box()["y"]
    page.set_viewport_size({"width": 640, "height": 360})
    assert round(foot.bounding_box()["y"] + foot.bounding_box()["height"]) == 360
