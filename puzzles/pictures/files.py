"""Telling a picture by its first bytes, and opening it within limits."""

import io
import re
import warnings
from typing import TYPE_CHECKING

from puzzles.engine.board import BoardError
from puzzles.engine.messages import Message

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_BYTES = 20_000_000
MAX_PIXELS = 50_000_000
LONGEST_SIDE = 2000
"""It is shrunk to this, which leaves a 30×30 on a phone 28 pixels to a cell."""

_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|....ftyp(?:hei|hev|mif1|avif)", re.S)
TOO_MANY_BYTES = Message(
    "picture.too_many_bytes", "A picture may take up to %(most)s MB, and this is larger.", most=MAX_BYTES // 10**6
)
_TOO_MANY_PIXELS = Message(
    "picture.too_many_pixels",
    "A picture may have up to %(most)s megapixels, and this has more.",
    most=MAX_PIXELS // 10**6,
)
_UNREADABLE = Message("picture.unreadable", "This picture cannot be opened. Save it again as PNG, JPEG or WebP.")


def is_picture(start: bytes) -> bool:
    """Kinds that are not read count too, so that their refusal names the cause."""
    return bool(_SIGNATURE.match(start))


def opened(data: bytes) -> "Image":
    """Upright, in RGB, and shrunk. Its size is checked before any pixel is decoded."""
    from PIL import Image, ImageOps

    if len(data) > MAX_BYTES:
        raise BoardError(TOO_MANY_BYTES)
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
            if image.width * image.height > MAX_PIXELS:
                raise BoardError(_TOO_MANY_PIXELS)
            if image.mode.startswith("I"):
                image = image.point(lambda value: value / 257).convert("L")
            elif image.mode in ("1", "P"):  # These would be shrunk by dropping pixels, and thin lines with them.
                image = image.convert("RGBA" if image.has_transparency_data else "RGB")
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BILINEAR)
            image.getexif()
            for kept in ("exif", "Raw profile type exif"):  # Turning would write them again, and fail on an odd tag.
                image.info.pop(kept, None)
            image = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise BoardError(_TOO_MANY_PIXELS) from None
    except BoardError:
        raise
    except (OSError, SyntaxError, ValueError):
        raise BoardError(_UNREADABLE) from None
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
