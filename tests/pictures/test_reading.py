import io
import subprocess
import sys

import pytest
from PIL import Image, ImageFile

from puzzles.engine.board import BoardError, Clue, Shape
from puzzles.engine.code import encode
from puzzles.formats import reader
from puzzles.formats.reading import Frame, NoGrid
from puzzles.pictures import clues, reading
from tests.pictures import fonts, samples, scenes
from tests.pictures.samples import BOARD, CELL, EDGE, NUMBERS, plain, png, smudged
from tests.servers import tatami


@pytest.mark.slow
@pytest.mark.parametrize("scene", sorted(set(scenes.SCENES)))
def test_drawn_pictures_are_read_or_refused_and_never_misread(scene):
    read = []
    for seed in range(5):
        board, _, data = scenes.picture(seed, fonts.BUNDLED, scene)
        (item,) = reader.read_all(data)
        read += [] if isinstance(item, BoardError) else [item.board == board]
    assert len(read) >= 4
    assert all(read)


@pytest.mark.parametrize(("kind", "mode"), [("PNG", "P"), ("PNG", "LA"), ("JPEG", "CMYK"), ("WEBP", "RGBA")])
def test_each_kind_of_file_is_read(kind, mode):
    assert reader.read_bytes(scenes.saved(plain().convert(mode), kind)).board == BOARD


@pytest.mark.parametrize("tag", [b"\x01\x0e", b"\x01\x1a"], ids=["a description", "a resolution that is text"])
def test_a_photo_is_turned_as_its_camera_says(tag):
    exif = Image.Exif()
    exif.update({0x112: 6, 0x10E: "abc"})
    plain().rotate(90).save(file := io.BytesIO(), "JPEG", exif=exif.tobytes().replace(b"\x01\x0e", tag))
    assert reader.read_bytes(file.getvalue()).board == BOARD


def test_a_grid_that_is_cut_along_a_line_is_no_smaller_board():
    whole = plain({(0, 0): 5, (1, 2): 5, (2, 4): 5, (4, 1): 10})
    cut = whole.crop((0, 0, whole.width, EDGE + 3 * CELL + 2))
    assert "runs off the edge" in str(reading.read(png(cut)).seen.trouble)


def test_the_puzzle_settles_a_doubtful_clue_and_says_so():
    read = reader.read_bytes(png(smudged(plain(), (0, 0))))
    assert (read.board, read.seen.doubts) == (BOARD, [(0, 0)])
    assert "row 1, column 1 was hard to read" in str(read.notes[0])


def test_the_puzzle_never_overrules_a_clear_clue():
    data = png(plain(NUMBERS | {(0, 0): 8}))
    assert reading.read(data).board.clues[0].area == 8
    with pytest.raises(BoardError, match="does not have exactly one solution"):
        reader.read_bytes(data)


def test_doubt_that_the_puzzle_does_not_settle_is_refused_by_its_cell():
    with pytest.raises(BoardError, match="row 1, column 1 is hard to read"):
        reader.read_bytes(png(smudged(plain(NUMBERS | {(2, 1): 19}), (0, 0))))


def test_two_sound_readings_settle_nothing():
    guesses = {clue[:2]: [clues.Guess(1, clue)] for clue in BOARD.clues}
    guesses[0, 4] = [clues.Guess(0.5, Clue(0, 4, shape, 4)) for shape in (Shape.FREEFORM, Shape.SQUARE)]
    settled = clues.settle(5, 5, guesses)
    assert (settled.is_sound, settled.is_sure) == (True, False)


def test_a_board_that_runs_off_the_picture_or_has_a_neighbour_is_refused():
    whole = plain()
    with pytest.raises(BoardError):
        reader.read_bytes(png(whole.crop((0, 0, whole.width, whole.height - 100))))
    both = Image.new("RGB", (2 * whole.width + 197, whole.height), "white")
    for left in (0, whole.width + 197):
        both.paste(whole, (left, 0))
    with pytest.raises(BoardError, match="more than one board"):
        reader.read_bytes(png(both))


def test_a_grid_that_is_not_found_is_read_from_its_corners():
    data = png(plain(lines=False))
    with pytest.raises(NoGrid):
        reading.read(data)
    corners = [[0.12, 0.11], [0.88, 0.12], [0.89, 0.88], [0.11, 0.89]]
    assert reading.read(data, Frame(corners, 5, 5)).board == BOARD
    with pytest.raises(NoGrid, match="corners make no grid"):
        reading.read(data, Frame([corners[n] for n in (0, 2, 1, 3)], 5, 5))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (samples.too_many_pixels, "50 megapixels"),
        (lambda: b"\x89PNG" + bytes(20_000_000), "20 MB"),
        (lambda: scenes.saved(Image.new("P", (9, 9)), "GIF"), "PNG, JPEG or WebP"),
    ],
)
def test_a_picture_past_a_limit_is_refused_before_it_is_decoded(monkeypatch, make, cause):
    data = make()
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda image: pytest.fail("It was decoded."))
    with pytest.raises(BoardError, match=cause):
        reader.read_bytes(data)


def test_a_picture_that_is_cut_short_is_refused():
    with pytest.raises(BoardError, match="cannot be opened"):
        reader.read_bytes(png(plain())[:2000])


def test_the_command_converts_a_picture(tmp_path):
    plain().save(path := tmp_path / "board.webp")
    assert tatami("convert", str(path), "--to", "code").stdout.strip() == encode(BOARD)


def test_nothing_heavy_is_imported_until_a_picture_comes():
    start = "import django, sys; django.setup(); import config.urls, puzzles.formats.reader as r; r.read_text('2 .')"
    done = subprocess.run(
        [sys.executable, "-c", f"{start}; print('numpy' in sys.modules)"], capture_output=True, check=True
    )
    assert done.stdout.strip() == b"False"
