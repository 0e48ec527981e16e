import base64

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from puzzles.engine.code import encode
from puzzles.models import Board
from tests.pictures.samples import BOARD, NUMBERS, plain, png, smudged, too_many_pixels
from tests.pictures.scenes import saved
from tests.play.admin.visiting import as_user


def analyse(api, data, **more):
    return api.post("analyse/", {"file": base64.b64encode(data).decode(), **more}).json()


def test_a_picture_is_read_and_nothing_of_it_is_kept(guest_api, settings, caplog):
    before = set(settings.DATA_DIR.rglob("*"))
    found = analyse(guest_api, png(plain()))
    assert (found["board"]["code"], found["status"], found["picture"]["doubts"]) == (encode(BOARD), "unique", [])
    assert [round(share, 2) for share in found["picture"]["corners"][0]] == [0.12, 0.12]
    assert not [path for path in set(settings.DATA_DIR.rglob("*")) - before if path.stat().st_size]
    assert "iVBOR" not in caplog.text


def test_a_doubtful_picture_is_refused_unless_a_person_will_look(guest_api):
    data = png(smudged(plain(NUMBERS | {(2, 1): 19}), (0, 0)))
    assert "row 1, column 1" in analyse(guest_api, data)["detail"]
    assert analyse(guest_api, data, doubts=True)["picture"]["doubts"] == [[0, 0]]


def test_the_largest_picture_fits_the_childs_memory_and_a_larger_is_refused(guest_api):
    largest = plain().resize((7000, 7000), Image.Resampling.NEAREST)
    for data in (saved(largest, "JPEG"), png(largest.convert("RGBA"))):
        assert analyse(guest_api, data)["board"]["code"] == encode(BOARD)
    assert "50 megapixels" in analyse(guest_api, too_many_pixels())["detail"]


def test_a_picture_with_no_grid_has_its_own_code(guest_api):
    assert analyse(guest_api, png(Image.new("RGB", (300, 300))))["code"] == "no_grid"


def test_an_editor_imports_a_picture(editor):
    as_user(editor).post("/admin/puzzles/board/import/", {"file": SimpleUploadedFile("shot.png", png(plain()))})
    assert Board.objects.get().code == encode(BOARD)
