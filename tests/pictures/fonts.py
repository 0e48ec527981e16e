"""Debian's fonts for drawing boards. No family that the reader is measured on is used to train it."""

from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont

TRAINING = {
    "fonts-cantarell": "Cantarell-",
    "fonts-comfortaa": "Comfortaa-",
    "fonts-comic-neue": "ComicNeue-",
    "fonts-dejavu-core": "DejaVuS",
    "fonts-firacode": "FiraCode-",
    "fonts-freefont-ttf": "FreeS",
    "fonts-inter": "Inter-",
    "fonts-lato": "Lato-",
    "fonts-league-spartan": "LeagueSpartan-",
    "fonts-liberation": "Liberation",
    "fonts-open-sans": "OpenSans-",
    "fonts-quicksand": "Quicksand-",
    "fonts-roboto-unhinted": "Roboto",
    "fonts-urw-base35": ("C059-", "Nimbus", "P052-", "URW"),
}
MEASURING = {
    "fonts-b612": "B612",
    "fonts-cabin": "Cabin-",
    "fonts-clear-sans": "ClearSans-",
    "fonts-crosextra-caladea": "Caladea-",
    "fonts-crosextra-carlito": "Carlito-",
    "fonts-go": "Go-",
    "fonts-hack": "Hack-",
    "fonts-karla": "Karla-",
    "fonts-linuxlibertine": ("LinLibertine_R", "LinBiolinum_R"),
    "fonts-manrope": "Manrope-",
}
BUNDLED = [sorted((Path(__file__).parents[2] / "play/previews/font").glob("*.otf"))]
_ODD = ("Ital", "Obli", "Thin", "Hair", "ExtraLight", "_RI", "_RBI", "_RZI", "Smallcaps")


def families(packages):
    """Each package's upright fonts."""
    return _families(tuple(packages.items()))


@cache
def _families(packages):
    found = {
        name: [
            path for path in _installed() if path.name.startswith(start) and not any(odd in path.name for odd in _ODD)
        ]
        for name, start in packages
    }
    if missing := [name for name, paths in found.items() if not paths]:
        raise SystemExit(f"Fonts are missing. Install them with: sudo apt-get install {' '.join(missing)}")
    return list(found.values())


@cache
def _installed():
    return sorted(Path("/usr/share/fonts").rglob("*.[ot]tf"))


@lru_cache(maxsize=400)
def with_digits(path, height):
    """The font at the size at which its digits are so many pixels tall."""
    return ImageFont.truetype(path, max(4, round(height * 100 / _digit_height(path))))


@cache
def _digit_height(path):
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("8")
    return bottom - top
