"""A host's own logo and colour. frontend/static/css/tokens.css has those that they stand in for."""

import base64
import io
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from django.conf import settings

from .bundle import BUILT

if TYPE_CHECKING:
    from PIL.Image import Image

_LEAST_CONTRAST = 4.6
_LEAST_DISTANCE = 0.12
"""In Oklab, from the drag's blue and a mistake's red."""
_MOST_LOGO_BYTES, _MOST_LOGO_SIDE = 5_000_000, 5000
_INK, _WHITE = "#23201a", "#ffffff"


class Theme(NamedTuple):
    grounds: tuple[str, ...]
    reserved: tuple[str, ...]
    fill_lightness: float
    step: float
    """Towards more contrast."""


LIGHT = Theme(("#faf7f0", _WHITE), ("#1d63d8", "#c62828"), 0.9, -0.005)
DARK = Theme(("#17150f", "#211e17"), ("#7fb0ff", "#ff8a80"), 0.36, 0.005)


class Shades(NamedTuple):
    strong: str
    """For words, on the page, a card or the fill."""
    fill: str


def read_colour(text: str) -> str:
    """Any CSS colour, or hex digits alone, as #rrggbb."""
    from coloraide import Color

    colour = Color(text.lower() if Color.match(text.lower(), fullmatch=True) else f"#{text}")
    return colour.convert("srgb").to_string(hex=True, alpha=False)


@cache
def shades_of(colour: str, theme: Theme) -> Shades:
    """The hue stays, and the lightness moves only as far as it must."""
    from coloraide import Color

    own = Color(colour).convert("oklch")

    def at(lightness: float, chroma: float) -> str:
        return Color("oklch", [lightness, chroma, own["hue"]]).convert("srgb").to_string(hex=True)

    def is_fit(shade: str) -> bool:
        return all(Color(shade).contrast(ground) >= _LEAST_CONTRAST for ground in (*theme.grounds, fill)) and all(
            Color(shade).delta_e(other, method="ok") >= _LEAST_DISTANCE for other in theme.reserved
        )

    fill = at(theme.fill_lightness, min(own["chroma"], 0.05))
    return Shades(
        next(filter(is_fit, (at(own["lightness"] + n * theme.step, own["chroma"]) for n in range(201)))), fill
    )


def accent() -> str:
    """On white: for mail, pictures and paper."""
    return shades_of(settings.SITE_COLOUR, LIGHT).strong if settings.SITE_COLOUR else "#0f766e"


def style() -> str:
    """For the root element of a page."""
    pairs: dict[str, tuple[str, ...]] = {}
    if settings.SITE_COLOUR:
        shades = [shades_of(settings.SITE_COLOUR, theme) for theme in (LIGHT, DARK)]
        pairs |= dict(zip(("accent", "accent-fill"), zip(*shades, strict=True), strict=True))
    if settings.SITE_LOGO and (ground := _ground_for(settings.SITE_LOGO)):
        pairs["behind-logo"] = ("#0000", ground) if ground == _WHITE else (ground, "#0000")
    return ";".join(f"--{name}:var(--light,{light}) var(--dark,{dark})" for name, (light, dark) in pairs.items())


def read_logo(name: str) -> Path:
    _logo(path := Path(name).expanduser().resolve())
    return path


def file(name: str) -> bytes:
    """`icon.svg`, `icon-192.png` or `icon-512.png`."""
    return files_from(settings.SITE_LOGO)[name] if settings.SITE_LOGO else (BUILT / name).read_bytes()


@cache
def files_from(path: Path) -> dict[str, bytes]:
    from PIL import Image, ImageOps

    logo, files = _logo(path), {}
    for side in (192, 512):
        icon = Image.new("RGBA", (side, side), _ground_for(path) or _WHITE)
        # A phone may cut an icon down to a circle of four fifths.
        scale = 0.78 * side / (logo.width**2 + logo.height**2) ** 0.5
        inner = ImageOps.scale(logo, scale, Image.Resampling.LANCZOS)
        icon.alpha_composite(inner, ((side - inner.width) // 2, (side - inner.height) // 2))
        files[f"icon-{side}.png"] = _png(icon)
    small = ImageOps.contain(logo, (320, 80), Image.Resampling.LANCZOS)
    size, data = f'width="{small.width}" height="{small.height}"', base64.b64encode(_png(small)).decode()
    image = f'<image {size} href="data:image/png;base64,{data}"/>'
    box = f'viewBox="0 0 {small.width} {small.height}"'
    return files | {"icon.svg": f'<svg xmlns="http://www.w3.org/2000/svg" {size} {box}>{image}</svg>'.encode()}


@cache
def _logo(path: Path) -> "Image":
    """Upright, and without its clear margins."""
    from PIL import Image, ImageOps

    try:
        with Image.open(path, formats=["PNG", "JPEG", "WEBP"]) as image:
            if path.stat().st_size > _MOST_LOGO_BYTES or max(image.size) > _MOST_LOGO_SIDE:
                raise ValueError(path)
            logo = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, Image.DecompressionBombError):
        raise ValueError(path) from None
    return logo.crop(logo.getbbox())


@cache
def _ground_for(path: Path) -> str:
    """What a see-through logo needs behind it, if it is so dark or so pale that one theme would hide it."""
    from PIL import ImageStat

    logo = _logo(path)
    lightness = ImageStat.Stat(logo.convert("L"), alpha := logo.getchannel("A")).mean[0]
    return "" if min(alpha.tobytes()) else _WHITE if lightness < 80 else _INK if lightness > 200 else ""


def _png(image: "Image") -> bytes:
    image.save(saved := io.BytesIO(), "PNG", optimize=True)
    return saved.getvalue()
