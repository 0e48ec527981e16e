"""Playing with no pointer, no sight, or few colours."""

import re

import pytest
from playwright.sync_api import expect

BOARD = "/b/a4x4-gsa4sa4c/"
# The colours of a board, as the browser works them out, with the pairs that must stand apart and by how much.
PAIRS = """() => {
    const paint = document.createElement("canvas").getContext("2d");
    const probe = document.querySelector(".board").appendChild(document.createElement("i"));
    const colour = (name, hue) => {
        probe.className = hue;
        probe.style.color = `var(--${name})`;
        paint.fillStyle = getComputedStyle(probe).color;
        paint.fillRect(0, 0, 1, 1);
        return [...paint.getImageData(0, 0, 1, 1).data].slice(0, 3);
    };
    const needs = [["on-strong", "strong", 4.5], ["ink", "fill", 4.5], ["strong", "fill", 3], ["strong", "card", 3],
        ["drag", "card", 3], ["wrong", "card", 3]];
    return Array.from({length: 9}, (_, n) => `hue${n}`).flatMap(hue =>
        needs.map(([a, b, least]) => [`${a} on ${b}, ${hue}`, colour(a, hue), colour(b, hue), least]));
}"""
# What red, green and blue light add to the brightness seen. The first three rows come from the matrices of Machado,
# Oliveira and Fernandes (2009) at full severity.
EYES = {
    "protanopia": (0.1140, 0.7827, 0.1034),
    "deuteranopia": (0.2776, 0.6670, 0.0554),
    "tritanopia": (0.2112, 0.6993, 0.0895),
    "achromatopsia": (0.2126, 0.7152, 0.0722),
}


def tab_to(player, name):
    for _ in range(30):
        player.page.keyboard.press("Tab")
        if name in player.page.evaluate("document.querySelector(':focus')?.innerText ?? ''").split("\n"):
            return player.page.keyboard.press("Enter")
    raise AssertionError(f"Tab never reaches {name}.")


def expect_spoken(player, text):
    """The message as a screen reader gets it, which leaves out what is aria-hidden."""
    expect(player.status).to_contain_text(text)
    assert text in player.status.aria_snapshot()


@pytest.mark.parametrize(
    ("steps", "title"),
    [
        ([], "Daily"),
        (["Boards", "Catalog", "No. 2"], "Catalog No. 2"),
        (["Boards", "Shikaku library", "No. 1"], "Shikaku No. 1"),
        (["Boards", "Unlimited"], "Unlimited"),
    ],
    ids=["daily", "catalog", "library", "unlimited"],
)
def test_each_mode_is_reached_and_won_by_keyboard_alone(player, entries, steps, title):
    player.open("/")
    for name in steps:
        if name.startswith("No."):
            expect(player.page.locator(".card .board").first).to_be_visible()
        with player.page.expect_navigation():
            tab_to(player, name)
    expect(player.page.locator("h1, #subtitle").filter(has_text=title)).to_have_count(1)
    player.ready().win("type_corners")
    player.page.keyboard.press("Escape")
    expect(player.page.locator("[role=gridcell]:focus")).to_have_count(1)


def test_a_run_and_a_lesson_are_played_by_keyboard_alone(player):
    player.page.goto("/clock/")
    expect(player.button("Start")).to_be_enabled()
    tab_to(player, "Start")
    player.ready().fill("type_corners")
    expect(player.status).to_contain_text(re.compile(r"Board 2\. \d+ seconds left"))
    player.open("/learn/").fill("type_corners")
    tab_to(player, "Next board")
    expect(player.page.locator("#subtitle")).to_have_text("Board 2 of 5")
    expect(player.page.locator("[role=gridcell]:focus")).to_have_count(1)


def test_n_goes_round_the_clues_that_have_no_patch(player):
    player.open(BOARD).drag(player.solution()[0])
    cells = [clue[:2] for clue in player.board().clues[1:]]
    player.cell(0, 0).focus()
    for key, cell in zip(["n", "n", "n", "n", "Shift+N"], [*cells, cells[0], cells[-1]], strict=True):
        player.page.keyboard.press(key)
        expect(player.cell(*cell)).to_be_focused()


def test_moves_hints_and_mistakes_are_spoken_with_their_places(player):
    player.open("/b/a3x2-wd3/").button("Pause").press("Tab")
    expect_spoken(player, "Arrows move")
    player.type_corners((0, 0, 1, 2))
    expect_spoken(player, "Placed 2 wide by 1 tall. 1 of 2 patches.")
    assert "Arrows" not in player.status.aria_snapshot()
    player.button("Check").click()
    expect_spoken(player, "2 wide by 1 tall from row 1, column 1")
    player.button("Undo").click()
    expect_spoken(player, "Undone. 0 of 2 patches.")
    player.button("Hint").click()
    expect_spoken(player, "The clue is at row 2, column 3.")
    player.button("Hint").click()
    expect_spoken(player, "It starts at row 2, column 1.")


def contrast(one, other, eye):
    def brightness(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (part / 255 for part in colour)]
        return 0.05 + sum(weight * part for weight, part in zip(eye, linear, strict=True))

    return max(brightness(one), brightness(other)) / min(brightness(one), brightness(other))


def test_the_board_keeps_its_contrast_for_every_eye_and_in_forced_colours(player):
    page, weak = player.open(BOARD).page, []
    for scheme in ("light", "dark"):
        for forced in ("none", "active"):
            page.emulate_media(color_scheme=scheme, forced_colors=forced)
            weak += [
                (scheme, forced, kind, name, round(contrast(one, other, eye), 2))
                for name, one, other, least in page.evaluate(PAIRS)
                for kind, eye in EYES.items()
                if contrast(one, other, eye) < least
            ]
    assert weak == []


def test_a_chosen_theme_wins_over_the_devices(new_player):
    player = new_player(color_scheme="dark").open(BOARD)
    html = player.page.locator("html")
    expect(html).to_have_css("background-color", "rgb(23, 21, 15)")
    player.aid("Settings")
    player.page.get_by_label("Theme").select_option("light")
    player.reload()
    expect(html).to_have_css("background-color", "rgb(250, 247, 240)")
    expect(player.page.locator("meta[name=theme-color][media=all]")).to_have_attribute("content", "#faf7f0")
