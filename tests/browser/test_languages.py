"""Being offered a language, choosing one, and following a link in another."""

from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.making import PASSWORD


def test_an_offer_is_quiet_and_a_choice_holds_for_links_from_anyone(new_player, entries):
    page = new_player(PHONE, locale="de-AT", permissions=["clipboard-read", "clipboard-write"]).page
    offer = page.get_by_role("link", name="Auf Deutsch spielen")
    page.goto("/help/")
    expect(offer).to_be_visible()
    expect(page).to_have_url("/help/")
    page.get_by_role("button", name="Dismiss").tap()
    page.reload(wait_until="networkidle")
    expect(offer).to_have_count(0)

    page.evaluate("localStorage.clear()")
    page.goto("/catalog/1/?beat=48s0h0c#from=Otter")
    offer.tap()
    expect(page).to_have_url("/de/catalog/1/?beat=48s0h0c#from=Otter")
    for link in ("/catalog/2/", "/ja/catalog/2/"):
        page.goto(link, wait_until="commit")
        expect(page).to_have_url("/de/catalog/2/")
    assert page.locator(".board .clue").first.evaluate("clue => clue.translate") is False
    page.locator("[data-part=copy-link]").dispatch_event("click")
    page.wait_for_function("navigator.clipboard.readText()")
    assert page.evaluate("navigator.clipboard.readText()") == page.url.replace("/de/", "/")

    page.goto("/de/help/")
    page.locator("footer").get_by_role("link", name="English").tap()
    expect(page).to_have_url("/help/")
    page.wait_for_load_state("networkidle")
    expect(offer).to_have_count(0)


def test_the_choice_follows_the_account_and_leaves_with_it(new_player, user):
    first, second = new_player(), new_player().page
    first.sign_in(user.email)
    page, picker = first.page, first.page.locator("select[name=language]")
    page.goto("/you/", wait_until="networkidle")
    page.route("**/me/language/", lambda route: route.abort(), times=1)
    picker.select_option("es")
    expect(page.locator("#notices")).to_contain_text("cannot be reached")
    expect(picker).to_have_value("en")
    picker.select_option("es")
    expect(page).to_have_url("/es/you/")

    second.goto("/accounts/login/")
    second.locator("[name=login]").fill(user.email)
    second.locator("[name=password]").fill(PASSWORD)
    second.keyboard.press("Enter")
    expect(second).to_have_url("/es/")
    second.goto("/es/accounts/logout/")
    with second.expect_navigation(url="/es/"):
        second.locator("main form button").click()
    second.goto("/help/", wait_until="networkidle")
    expect(second).to_have_url("/help/")
