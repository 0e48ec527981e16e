"""The tour's stops at Friends, a group and an invitation."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.groups.pages import group_of, sign_in_to, upload
from tests.making import make_user

NAMES = ("Lynx", "Otter", "Heron", "Finch", "عبد الرحمن بن محمد الطويل"[:24], "🦊 WWWWWWWWWWWWWWWWWWWWWW")


def test_groups(tour, site):
    player, page = tour.player, tour.page
    site.clock.move_to(datetime(2026, 6, 3, 12, tzinfo=UTC))
    group, users = group_of("Breakfast club", *NAMES)
    site.clock.move_to(datetime(2026, 6, 10, 12, tzinfo=UTC))
    for member, day, seconds, hints in [
        *[(1, 3, 50, 0), (0, 9, 44, 0), (1, 9, 52, 1), (2, 9, 61, 0)],
        *[(1, 10, 41, 0), (2, 10, 75, 0), (3, 10, 57, 2), (4, 10, 80, 1)],
    ]:
        upload(users[member], day, seconds, hints=hints)
    sign_in_to(player, users[0], "/friends/")
    tour.reads("Breakfast club", "friends")
    tour.visit("/", "today", ready=".group-card")
    player.ready().win()
    expect(page.locator("#win-group .you b")).to_be_visible()
    tour.see("win")
    tour.visit(f"/friends/{group.pk}/", "group", ready="#day li")
    if tour.device == "phone":
        page.get_by_role("radio", name="This week").tap()
        tour.see("week")
        page.get_by_role("radio", name="Past weeks").tap()
        tour.reads("Week of", "past weeks")
        page.get_by_role("radio", name="Today").tap()
    page.locator("#day").get_by_role("button", name="Otter").click()
    tour.reads("Tied", "head to head")
    player.button("Remove").click()
    tour.see("remove")
    player.button("Cancel").click()
    page.locator("#day").get_by_role("button", name="Otter").click()
    player.button("Give them their old row back").click()
    tour.see("old row")
    player.button("Cancel").click()
    player.button("Invite").click()
    expect(page.locator(".qr")).to_be_visible()
    tour.see("invite")
    player.button("Close").click()
    player.button("Group settings").click()
    tour.see("settings")
    page.route("**/api/v1/groups/**", lambda route: route.abort())
    page.reload()
    tour.reads("cannot be reached", "offline")
    page.unroute_all()


def test_invitations(tour):
    player, page = tour.player, tour.page
    group, _ = group_of("نادي الفطور والألغاز اليومية 🧩 2026", "Lynx")
    tour.visit("/friends/", "guest", ready="#no-groups")
    tour.visit(f"/g/{group.invite}/", "invitation")
    page.get_by_label("Your nickname").fill("Lynx")
    player.button("Join").click()
    tour.reads("If that was you", "nickname taken")
    tour.visit("/g/replaced/", "old link")
    sign_in_to(player, make_user("otter@example.com"), "/friends/")
    player.button("Make a group").click()
    tour.see("making")
    tour.visit(f"/g/{group.invite}/", "signed in")
    page.get_by_label("Your nickname").fill("Otter")
    player.button("Join").click()
    tour.reads("2 members", "long name")
