"""What players do in a browser with their devices and data."""

from playwright.sync_api import expect


def erase_storage(player):
    """As Safari does after a week: all but the cookies."""
    origin = player.page.evaluate("location.origin")
    player.page.goto("about:blank")
    kinds = "indexeddb,local_storage,cache_storage,service_workers"
    session = player.page.context.new_cdp_session(player.page)
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": kinds})


def stored_in(player):
    return str(player.page.context.storage_state(indexed_db=True)["origins"])


def make_code(player):
    player.page.goto("/devices/")
    player.press(player.button("Play on another device"))
    expect(player.page.locator(".qr")).to_be_visible()
    return player.page.locator("#code").inner_text()


def use_code(player, code):
    player.page.goto(f"/d/#{code}")
    with player.page.expect_navigation(url="/"):
        player.press(player.button("That is me: play here"))


def expect_streak(player, days):
    chip = player.page.locator("#streak")
    expect(chip).to_have_text(f"{days}-day streak") if days else expect(chip).to_be_hidden()
    expect(chip).to_be_visible(visible=bool(days))
