"""How a board looks, measured in the pixels that the browser paints."""

from base64 import b64encode

import pytest

from puzzles.engine.board import Board, Clue, Shape
from puzzles.engine.code import encode
from tests.browser.player import PHONE
from tests.browser.test_access import EYES, contrast

PIXELS = """async png => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), letter => letter.charCodeAt())]));
    const paint = new OffscreenCanvas(image.width, image.height).getContext("2d");
    paint.drawImage(image, 0, 0);
    const {data} = paint.getImageData(0, 0, image.width, image.height);
    return Array.from({length: data.length / 4}, (_, n) => [...data.slice(4 * n, 4 * n + 3)]);
}"""
OVERFLOWING = """tiles => tiles.filter(tile => {
    const digits = new Range();
    digits.selectNodeContents(tile);
    return digits.getBoundingClientRect().width > tile.getBoundingClientRect().width;
}).map(tile => tile.className)"""


@pytest.fixture
def dark(new_player):
    return new_player(PHONE, color_scheme="dark", device_scale_factor=2, reduced_motion="reduce")


def pixels(player, x, y, width, height):
    png = player.page.screenshot(clip={"x": x, "y": y, "width": width, "height": height})
    return [tuple(pixel) for pixel in player.page.evaluate(PIXELS, b64encode(png).decode())]


def against(colours, ground):
    return [contrast(colour, ground, EYES["achromatopsia"]) for colour in colours]


def test_the_dark_grid_stands_out_three_to_one(dark):
    dark.open("/b/a4x4-gsa4sa4c/")
    (left, y), (right, _) = dark.centre((0, 0)), dark.centre((0, 1))
    across = pixels(dark, left, y, right - left, 1)
    assert max(against(across, across[0])) >= 3


def test_a_hints_cross_is_bold_in_the_dark(dark):
    dark.open("/b/a6x6-tbw10h4j8h6b6/").button("Hint").tap()
    box = dark.page.locator(".obstacle").first.bounding_box()
    side = box["width"] / 4
    corner = pixels(dark, box["x"] + box["width"] - side, box["y"], side, side)
    ratios = against(corner, min(corner))
    assert sum(ratio >= 7 for ratio in ratios) > 0.4 * len(ratios), "Its disc"
    assert sum(ratio < 1.5 for ratio in ratios) > 0.15 * len(ratios), "The cross on it"


def test_no_line_runs_behind_a_freeforms_number(dark):
    dark.open(f"/b/{encode(Board(4, 4, (Clue(1, 1),)))}/")
    box = dark.page.locator("[role=grid] .freeform").bounding_box()
    side = box["width"]
    for left, top, width, height in [(0.1, 0.3, 0.8, 0.4), (0.3, 0.1, 0.4, 0.8)]:
        arm = pixels(dark, box["x"] + left * side, box["y"] + top * side, width * side, height * side)
        assert len(set(arm)) == 1


def test_two_digits_fit_every_tile(phone):
    clues = tuple(Clue(0, col, shape, 64 if shape is Shape.SQUARE else 48) for col, shape in enumerate(Shape))
    tiles = phone.open(f"/b/{encode(Board(10, 10, clues))}/").page.locator("[role=grid] .clue")
    assert tiles.count() == 4
    assert tiles.evaluate_all(OVERFLOWING) == []


def test_the_key_to_the_shapes_is_in_one_colour(player):
    player.page.goto("/help/")
    tiles = player.page.locator(".clues .clue:not(.freeform)")
    assert len(set(tiles.evaluate_all("tiles => tiles.map(tile => getComputedStyle(tile).backgroundColor)"))) == 1
