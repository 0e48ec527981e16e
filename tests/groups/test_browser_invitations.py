"""From an invitation to the group, with a nickname and one press."""

import pytest
from playwright.sync_api import expect

from tests.groups.pages import expect_rows, group_of, sign_in_to
from tests.making import PASSWORD, make_user


@pytest.fixture
def breakfast(site):
    return group_of("Breakfast club", "Otter")


def join(phone, group, nickname):
    phone.page.goto(f"/g/{group.invite}/")
    phone.page.get_by_label("Your nickname").fill(nickname)
    phone.button("Join").tap()


def test_a_newcomer_joins_and_the_invitation_is_in_no_other_address_and_no_referrer(phone, breakfast):
    group, requests = breakfast[0], []
    phone.page.on("request", lambda request: requests.append(request))
    join(phone, group, "Finch")
    expect_rows(phone, "#day", ["Otter not yet", "You not yet"])
    expect(phone.page.locator("main .primary:visible")).to_have_text("Play today’s Patches")
    assert [request for request in requests if group.invite in request.url] == requests[:1]
    assert not [request for request in requests if group.invite in request.headers.get("referer", "")]
    assert group.invite not in phone.page.evaluate("JSON.stringify(localStorage)")


def test_signing_in_leads_back_to_the_invitation(phone, breakfast):
    user = make_user("finch@example.com")
    phone.page.goto(f"/g/{breakfast[0].invite}/")
    phone.page.get_by_role("link", name="I have an account").tap()
    phone.page.get_by_label("Email").fill(user.email)
    phone.page.get_by_label("Password").fill(PASSWORD)
    phone.button("Sign in").tap()
    phone.page.get_by_label("Your nickname").fill("Finch")
    phone.button("Join").tap()
    expect_rows(phone, "#day", ["Otter not yet", "You not yet"])
    assert breakfast[0].members.get(nickname="Finch").player == user.player


def test_someone_who_lost_their_cookie_joins_again_and_the_owner_gives_their_row_back(phone, player, breakfast):
    group, [otter] = breakfast
    phone.open("/").win()
    join(phone, group, "Finch")
    expect(phone.page.locator("#day li").first).to_contain_text("You")
    phone.put_away()
    phone.page.context.clear_cookies()
    join(phone, group, "FINCH")
    expect(phone.page.get_by_text("give you your old row back")).to_be_visible()
    join(phone, group, "Finch again")
    phone.page.wait_for_url("**/friends/*/")

    sign_in_to(player, otter, f"/friends/{group.pk}/")
    player.page.locator("#day").get_by_role("button", name="Finch again").click()
    player.button("Give them their old row back").click()
    player.page.get_by_role("combobox", name="Which row").select_option(label="Finch")
    player.button("Give it back").click()
    expect(player.page.locator("#group-size")).to_have_text("2 members")
    phone.page.reload()
    expect(phone.page.locator("#day li")).to_have_count(2)
    assert sorted(group.members.values_list("nickname", flat=True)) == ["Finch", "Otter"]
