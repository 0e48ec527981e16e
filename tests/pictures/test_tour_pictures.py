from tests.pictures import fonts, scenes
from tests.pictures.samples import NUMBERS, plain, smudged
from tests.pictures.test_browser_pictures import choose


def test_pictures(tour):
    tour.visit("/create/", "empty", whole=True)
    shot = scenes.picture(1, fonts.BUNDLED, "phone")[2]
    tour.page.locator("#file").set_input_files({"name": "shot.jpg", "mimeType": "image/jpeg", "buffer": shot})
    tour.reads("Does it match your picture?", "read")
    choose(tour.player, smudged(plain(NUMBERS | {(2, 1): 19}), (0, 0)))
    tour.reads("Is the ringed cell right?", "ringed")
    choose(tour.player, plain(lines=False))
    tour.page.locator("dialog[open]").wait_for()
    tour.reads("Drag the dots to the board’s corners", "corners")
