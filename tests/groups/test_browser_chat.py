"""What a group's page gives its chat, and reactions."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.groups.pages import group_of, sign_in_to, upload


def test_the_tables_are_copied_with_the_invitation_and_a_reaction_is_left_and_taken_back(site, player):
    site.clock.move_to(datetime(2026, 6, 3, 12, tzinfo=UTC))
    group, (otter, heron, _) = group_of("Breakfast club", "Otter", "Heron", "Vole")
    site.clock.move_to(datetime(2026, 6, 10, 12, tzinfo=UTC))
    for solve in ((otter, 3, 50), (otter, 10, 48), (heron, 10, 41)):
        upload(*solve)
    page, link = player.page, f"{site.url}/g/{group.invite}/"
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    sign_in_to(player, otter, f"/friends/{group.pk}/")
    for name, lines in {
        "Copy today’s table": ["Wed 10 Jun", "1. Heron 0:41", "2. Otter 0:48"],
        "Copy the week’s table": ["Week of 8 June 2026, so far", "1. Heron 2 points", "2. Otter 1 point"],
        "Copy the latest result": ["Week of 1 June 2026", "1. Otter 1 point"],
    }.items():
        player.button(name).click()
        copied = page.evaluate("navigator.clipboard.readText()")
        assert copied == "Breakfast club · Patches · " + "\n".join([*lines, link])

    for count in (1, 0):
        page.locator("#day").get_by_role("button", name="Heron").click()
        player.button("Well done").click()
        expect(page.locator("dialog[open]")).to_have_count(0)
        expect(page.get_by_role("img", name="Well done: 1")).to_have_count(count)
