"""From an invitation to the group, by each way of signing in, and never for the wrong person."""

import pytest
from playwright.sync_api import expect

from play.groups import membership
from tests.groups.pages import expect_rows, group_of, sign_in_to
from tests.making import PASSWORD, code_in, make_user

EMAIL = "finch@example.com"


@pytest.fixture
def group(site):
    return group_of("Breakfast club", "Otter")[0]


def nicknames():
    return [member.nickname for member in membership.present()]


def sign_up_and_join(phone, group, nickname="Finch"):
    phone.page.goto(f"/g/{group.invite}/")
    for label, text in {"Your nickname": nickname, "Email": EMAIL, "New password": PASSWORD}.items():
        phone.page.get_by_label(label).fill(text)
    phone.button("Sign up and join").tap()


def go_to_sign_in(phone, group, nickname="Finch"):
    phone.page.goto(f"/g/{group.invite}/")
    expect(phone.button("Sign up and join")).to_be_enabled()
    phone.page.get_by_label("Your nickname").fill(nickname)
    phone.page.get_by_role("link", name="I have an account").tap()
    expect(phone.page.get_by_role("checkbox", name="Join Breakfast club")).to_be_checked()


def give_password(phone):
    phone.page.get_by_label("Email").fill(EMAIL)
    phone.page.get_by_label("Password").fill(PASSWORD)
    phone.button("Sign in").tap()


def test_the_invitation_is_in_no_other_address_and_no_referrer(phone, group):
    requests = []
    phone.page.on("request", lambda request: requests.append(request))
    sign_up_and_join(phone, group)
    expect_rows(phone, "#day", ["Otter not yet", "You not yet"])
    assert [request for request in requests if group.invite in request.url] == requests[:1]
    assert not [request for request in requests if group.invite in request.headers.get("referer", "")]
    assert group.invite not in phone.page.evaluate("JSON.stringify(localStorage)")


def test_with_mail_on_the_sign_ups_code_ends_in_the_group(phone, group, settings, mailoutbox):
    settings.EMAIL_URL = "smtp://127.0.0.1"
    sign_up_and_join(phone, group)
    expect(phone.page.get_by_role("heading", name="Enter the code")).to_be_visible()
    assert nicknames() == ["Otter"]
    phone.page.locator("[name=code]").fill(code_in(mailoutbox[0]))
    phone.button("Confirm").tap()
    expect_rows(phone, "#day", ["Otter not yet", "You not yet"])


def test_an_emailed_code_ends_in_the_group(phone, group, mailoutbox):
    make_user(EMAIL)
    go_to_sign_in(phone, group)
    phone.page.get_by_role("link", name="Email me a code instead").tap()
    phone.page.get_by_label("Email").fill(EMAIL)
    phone.button("Send the code").tap()
    expect(phone.page.get_by_role("heading", name="Enter the code")).to_be_visible()
    phone.page.locator("[name=code]").fill(code_in(mailoutbox[0]))
    phone.button("Confirm").tap()
    expect_rows(phone, "#day", ["Otter not yet", "You not yet"])


def test_a_nickname_that_was_left_out_is_asked_for_after_signing_in(phone, group):
    make_user(EMAIL)
    go_to_sign_in(phone, group, nickname="")
    give_password(phone)
    phone.page.get_by_label("Your nickname").fill("Finch")
    phone.button("Join").tap()
    expect_rows(phone, "#day", ["Otter not yet", "You not yet"])


def test_a_nickname_that_is_taken_can_be_changed_after_signing_up(phone, group):
    sign_up_and_join(phone, group, nickname="OTTER")
    expect(phone.page.get_by_role("alert")).to_contain_text("looks the same")
    expect(phone.page.get_by_label("Your nickname")).to_have_value("OTTER")
    phone.page.get_by_label("Your nickname").fill("Finch")
    phone.button("Join").tap()
    expect_rows(phone, "#day", ["Otter not yet", "You not yet"])


def test_the_next_person_at_the_computer_joins_nothing(phone, group):
    go_to_sign_in(phone, group)
    sign_in_to(phone, make_user(EMAIL), "/friends/")
    expect(phone.button("Make a group")).to_be_visible()
    assert nicknames() == ["Otter"]


def test_whoever_finds_the_form_left_open_can_decline(phone, group):
    make_user(EMAIL)
    go_to_sign_in(phone, group)
    phone.page.get_by_role("checkbox", name="Join Breakfast club as Finch").uncheck()
    give_password(phone)
    expect(phone.button("Make a group")).to_be_visible()
    assert nicknames() == ["Otter"]
