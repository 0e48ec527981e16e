import pytest
from playwright.sync_api import expect

from tests import tools
from tests.browser.player import DESKTOP, PHONE

AXE = tools.ROOT / "node_modules/axe-core/axe.min.js"
PAGES = """/ /archive/ /catalog/ /shikaku/ /shikaku/1/ /unlimited/ /clock/ /create/ /learn/ /learn/look-ahead/ /stats/
    /help/ /booklet/?last=2 /offline/ /no-such-page/ /accounts/login/ /accounts/signup/ /accounts/login/code/
    /accounts/password/reset/"""
ACCOUNT_PAGES = "/accounts/ /accounts/email/ /accounts/password/change/ /accounts/delete/ /accounts/logout/ /stats/"


def violations(page):
    page.evaluate(AXE.read_text())
    found = page.evaluate("axe.run()")["violations"]
    too_wide = page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
    return [(page.url, rule["id"], node["html"][:150]) for rule in found for node in rule["nodes"][:2]] + [
        (page.url, "too wide")
    ] * too_wide


@pytest.mark.parametrize(
    ("scheme", "device"), [("light", PHONE), ("dark", DESKTOP)], ids=["light phone", "dark desktop"]
)
def test_axe_finds_no_violation(new_player, entries, user, scheme, device):
    tools.need("node")
    player, found = new_player(device, color_scheme=scheme, reduced_motion="reduce"), []
    page = player.page

    def visit(paths):
        for path in paths.split():
            page.goto(path, wait_until="networkidle")
            found.extend(violations(page))

    visit(PAGES)
    player.sign_in(user.email)
    player.drag((0, 0, 7, 7))
    found += violations(page)
    player.button("Hint").click()
    expect(page.locator(".ring")).to_be_visible()
    page.get_by_label("More aids").click()
    found += violations(page)
    player.button("Menu").click()
    found += violations(page)
    player.reload().win()
    found += violations(page)
    visit(ACCOUNT_PAGES)
    assert found == []
