"""A lesson on a laptop that is open to its network: plain HTTP, no mail server, and one address for everyone."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from puzzles.engine.proof import prove
from tests import tools
from tests.browser.player import CHROMIUM_FLAGS, Player
from tests.classes.pages import TABLET, go_on, hand_over, type_card
from tests.making import placing, save_of
from tests.servers import Site
from tests.services.visitor import Visitor


@pytest.mark.slow
def test_a_class_of_thirty(laptop, chromium):
    settings = laptop | {
        "ALLOWED_HOSTS": "127.0.0.1,laptop.test",
        "SECRET_KEY": secrets.token_hex(32),
        "HTTPS": "false",
    }
    with Site(env=settings) as site, ThreadPoolExecutor(30) as threads:
        teacher = Visitor(site.url).sign_up("teacher@example.com")
        made = teacher.post("classes/", {"name": "4B", "pupils": [f"Pupil {n}" for n in range(31)]}).json()
        fresh = {"count": 5, "size": 5, "difficulty": "easy", "tables": [2, 3], "differs": True}
        wish = {"title": "Tables", "game": "shikaku", "due": "2999-01-01", "zone": "UTC", "fresh": fresh}
        path = f"classes/{made['id']}/assignments/"
        path += teacher.post(path, wish).json()["id"] + "/"
        *crowd, last = made["pupils"]

        def work(pupil):
            tablet = Visitor(site.url)
            for _ in range(3):
                assert tablet.post("classes/enter/", {"card": pupil["card"][:-1]}).status_code in (404, 429)
            entered = tablet.post("classes/enter/", {"card": pupil["card"]})
            assert entered.ok, entered.text
            tablet.account = entered.json()["player"]["id"]
            for board in tablet.get("homework/").json()["assignments"][0]["boards"]:
                moves = placing(prove(board["code"]).solution)
                for count in range(1, len(moves) + 1):
                    assert tablet.sync(save_of(board["code"], moves[:count])).ok
                assert teacher.get(path).ok

        list(threads.map(work, crowd))
        rows = teacher.get(path).json()["pupils"]
        assert [{cell["status"] for cell in row["boards"]} for row in rows] == [{"solved"}] * 30 + [{"unopened"}]

        # Only the laptop's name resolves, and it is no secure origin: there is no service worker.
        flags = [
            *CHROMIUM_FLAGS,
            "--host-resolver-rules=MAP laptop.test 127.0.0.1, MAP * ~NOTFOUND",
            "--no-proxy-server",
        ]
        browser = chromium.browser_type.launch(executable_path=tools.need("chromium"), args=flags)
        try:
            tablet = Player(browser.new_context(base_url=f"http://laptop.test:{site.port}", **TABLET).new_page())
            tablet.page.goto("/c")
            assert not tablet.page.evaluate("isSecureContext")
            type_card(tablet, last["card"], last["name"])
            tablet.page.context.set_offline(True)
            go_on(tablet).win("swipe")
            tablet.press(tablet.win_sheet.get_by_role("button", name="Next board"))
            expect(tablet.page.locator("#subtitle")).to_contain_text("Board 2 of 5")
            tablet.page.context.set_offline(False)
            expect(tablet.page.locator("#sync")).to_have_text("Saved")
            hand_over(tablet)
        finally:
            browser.close()
        assert teacher.get(path).json()["pupils"][-1]["boards"][0]["status"] == "solved"
