import base64
import io

from PIL import Image
from playwright.sync_api import expect

from puzzles.engine.code import encode
from tests.pictures.samples import BOARD, NUMBERS, plain, png, smudged

AS_FILE = "data => new File([Uint8Array.from(atob(data), c => c.charCodeAt(0))], 'shot.png', {type: 'image/png'})"
PASTE = f"""data => {{
    const clipboardData = new DataTransfer();
    clipboardData.items.add(({AS_FILE})(data));
    document.body.dispatchEvent(new ClipboardEvent('paste', {{clipboardData, bubbles: true}}));
}}"""


def choose(player, image):
    player.page.locator("#file").set_input_files({"name": "shot.png", "mimeType": "image/png", "buffer": png(image)})


def test_a_pasted_screenshot_is_shrunk_and_played_with_a_hint(player):
    page = player.open("/create/").page
    with page.expect_request("**/analyse/") as sent:
        page.evaluate(PASTE, base64.b64encode(png(plain().resize((4000, 4000)))).decode())
    assert max(Image.open(io.BytesIO(base64.b64decode(sent.value.post_data_json["file"]))).size) == 2000
    expect(page.locator("#picture-title")).to_have_text("Does it match your picture?")
    page.get_by_role("link", name="Play", exact=True).click()
    assert encode(player.ready().board()) == encode(BOARD)
    player.button("Hint").click()
    expect(player.status).to_contain_text("row")


def test_a_ringed_cell_is_corrected_by_touch(phone):
    page = phone.page
    page.goto("/my-boards/")
    page.get_by_role("link", name="Bring a board from a picture").tap()
    expect(page.get_by_text("Choose a file")).to_be_in_viewport()
    choose(phone, smudged(plain(NUMBERS | {(2, 1): 19}), (0, 0)))
    expect(page.locator("#picture-title")).to_have_text("Is the ringed cell right?")
    for cell, key in (((2, 1), "3"), ((0, 0), "7"), ((0, 0), "6")):
        phone.cell(*cell).tap()
        phone.button("Erase").tap()
        phone.button(key).tap()
    expect(phone.status).to_contain_text("One solution")
    assert encode(phone.board()) == encode(BOARD)


def test_corners_are_dragged_where_no_grid_is_found(player):
    page = player.open("/create/").page
    choose(player, plain(lines=False))
    corner = page.get_by_role("button", name="Top left corner")
    corner.hover()
    before = corner.bounding_box()
    for distance in (40, -40):
        corner.hover()
        at = corner.bounding_box()
        page.mouse.down()
        page.mouse.move(at["x"] + at["width"] / 2 + distance, at["y"] + at["height"] / 2)
        page.mouse.up()
        assert round(corner.bounding_box()["x"] - before["x"]) == max(distance, 0)
    for label in ("Cells across", "Cells down"):
        page.get_by_label(label).fill("5")
    page.keyboard.press("Enter")
    expect(player.status).to_contain_text("One solution")
    assert encode(player.board()) == encode(BOARD)


def test_a_file_that_reads_in_two_ways_is_left_to_the_person(player):
    page = player.open("/create/").page
    page.locator("#source").fill("W,,\nW,,\n,,")
    player.button("Read it").click()
    expect(page.locator("#faults")).to_contain_text("which of the empty rows")
    page.get_by_role("button", name="Board 1").click()
    assert len(player.board().clues) == 2
