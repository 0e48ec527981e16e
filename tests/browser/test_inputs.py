"""Keyboard layouts, guidance for each input, and what a move feels and sounds like."""

import pytest
from playwright.sync_api import expect

from puzzles.engine.code import encode
from tests.making import drawn

pytestmark = pytest.mark.slow

BOARD = "/b/" + encode(drawn("W6 . . T\n. . . .\nS . 3 .")) + "/"
WIDE = (0, 0, 2, 3)
ALT, CTRL, SHIFT = 1, 2, 8
# For each shortcut, what its key types and where that key is.
LAYOUTS = {
    "russian": {"z": ("я", "Z"), "y": ("н", "Y"), "n": ("т", "N"), "m": ("ь", "M"), "w": ("ц", "W")},
    "hebrew": {"z": ("ז", "Z"), "y": ("\N{HEBREW LETTER TET}", "Y"), "n": ("מ", "N"), "m": ("צ", "M"), "w": ("'", "W")},
    "caps lock": {letter: (letter.upper(), letter.upper()) for letter in "zynmw"},
    "dvorak": {"z": ("z", "Slash"), "y": ("y", "T"), "n": ("n", "L"), "m": ("m", "M"), "w": ("w", "Comma")},
    "german": {"z": ("z", "Y"), "y": ("y", "Z"), "n": ("n", "N"), "m": ("m", "M"), "w": ("w", "W")},
}
LISTEN = """
window.felt = [];
window.heard = 0;
navigator.vibrate = pulses => felt.push(pulses);
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { heard++; start.call(this, at); };
"""


def strike(player, key, place, modifiers=0):
    session = player.page.context.new_cdp_session(player.page)
    code = f"Key{place}" if len(place) == 1 else place
    for kind in ("rawKeyDown", "keyUp"):
        session.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code, "modifiers": modifiers})
    session.detach()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_undo_and_the_letter_keys_work_on_any_layout(player, layout):
    keys = LAYOUTS[layout]
    player.open(BOARD).type_corners(WIDE)
    for letter, modifiers, patches in [
        ("z", CTRL, []),
        ("y", CTRL, [WIDE]),
        ("z", CTRL, []),
        ("z", CTRL | SHIFT, [WIDE]),
    ]:
        strike(player, *keys[letter], modifiers)
        player.expect_patches(patches)
    strike(player, *keys["n"])
    expect(player.cell(2, 0)).to_be_focused()
    strike(player, *keys["m"])
    expect(player.status).to_contain_text("Marking.")

    player.open("/create/").cell(0, 0).focus()
    strike(player, *keys["w"])
    expect(player.cell(0, 0)).to_have_attribute("aria-label", "Row 1, column 1, Wide clue")
    strike(player, *keys["z"], CTRL)
    expect(player.cell(0, 0)).to_have_attribute("aria-label", "Row 1, column 1")


def test_a_key_that_only_sits_where_z_does_undoes_nothing(player):
    player.open(BOARD).type_corners(WIDE)
    strike(player, ";", "Z", CTRL)
    strike(player, "ż", "Z", CTRL | ALT)
    assert player.patches() == {WIDE}


def test_the_editor_takes_azerty_digits_and_leaves_a_field_its_own_undo(player):
    player.open("/create/").cell(0, 0).focus()
    strike(player, "'", "Digit4")
    player.page.locator("#source").press("Control+z")
    expect(player.cell(0, 0)).to_have_attribute("aria-label", "Row 1, column 1, clue 4")


def test_guidance_and_the_focus_box_follow_the_input_in_use(phone):
    focused = phone.open(BOARD).page.locator("[role=gridcell]:focus")
    phone.swipe(WIDE)
    expect(phone.status).to_contain_text("Tap a patch to remove it")
    expect(focused).to_have_css("outline-style", "none")
    phone.page.keyboard.press("ArrowDown")
    expect(phone.status).to_contain_text("Arrows move")
    expect(focused).to_have_css("outline-style", "solid")
    phone.swipe((0, 3, 2, 1))
    expect(phone.status).to_contain_text("Tap a patch to remove it")
    expect(focused).to_have_css("outline-style", "none")


def test_the_key_to_the_shapes_is_in_one_colour_and_stays_until_the_first_win(phone):
    key = phone.open(BOARD).page.get_by_role("list", name="Key to the shapes")
    colours = key.locator(".clue").evaluate_all("all => all.map(c => getComputedStyle(c).getPropertyValue('--strong'))")
    assert len(set(colours)) == 1
    phone.swipe(WIDE)
    phone.reload().swipe((0, 0, 1, 4))
    expect(phone.status).to_contain_text("Several clues")
    expect(key.get_by_text("Freeform: any rectangle")).to_be_visible()
    phone.win("swipe")
    phone.play_again()
    expect(phone.page.locator("[data-patch]")).to_have_count(0)
    expect(key).to_be_hidden()


def test_a_move_ticks_and_is_silent_until_the_settings_say_otherwise(phone):
    page = phone.page
    page.add_init_script(LISTEN)
    phone.open(BOARD).swipe(WIDE)
    phone.expect_patches({WIDE})
    assert page.evaluate("felt") == [[10]]
    assert page.evaluate("heard") == 0
    phone.aid("Settings")
    page.get_by_label("Sounds").select_option("on")
    page.get_by_label("Vibration").select_option("off")
    phone.open(BOARD).swipe((0, 3, 2, 1))
    phone.expect_patches({WIDE, (0, 3, 2, 1)})
    assert page.evaluate("felt") == []
    assert page.evaluate("heard") == 1
