"""Playing with no sight, or with few colours."""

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


def expect_spoken(player, text):
    """The message as a screen reader gets it, which leaves out what is aria-hidden."""
    expect(player.status).to_contain_text(text)
    assert text in player.status.aria_snapshot()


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
