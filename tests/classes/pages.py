"""What teachers and pupils do in a browser."""

from playwright.sync_api import expect

TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "is_mobile": True}


def link(player, name):
    return player.page.get_by_role("link", name=name, exact=True)


def type_card(player, card, name):
    player.page.locator("#typed").press_sequentially(card.lower().replace("-", ""))
    player.press(player.button("Let me in"))
    expect_pupil(player, name)


def scan_card(player, card, name):
    player.page.goto(f"/c/#{card.replace('-', '')}")
    expect_pupil(player, name)


def expect_pupil(player, name):
    expect(player.page.locator("#pupil")).to_have_text(name)
    expect(player.page.locator("#class-name")).not_to_be_empty()


def go_on(player):
    player.press(link(player, "Continue").first)
    return player.ready()


def hand_over(player):
    with player.page.expect_navigation(url="**/c/"):
        player.press(player.button("Not you?"))


def sign_in_as(player, school, url):
    """Share the teacher's session, as signing in would."""
    player.put_away()
    cookies = {name: cookie.value for name, cookie in school.teacher.client.cookies.items() if cookie.value}
    player.page.context.add_cookies([{"name": name, "value": value, "url": url} for name, value in cookies.items()])


def shown_grid(player):
    rows = player.page.locator("#grid tbody tr")
    return rows.evaluate_all("rows => rows.map(row => [...row.children].map(cell => cell.textContent))")
