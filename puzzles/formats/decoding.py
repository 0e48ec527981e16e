"""A file's bytes as lines of text."""

import codecs
import io
from collections.abc import Iterator
from typing import IO

from puzzles.engine.board import BoardError
from puzzles.engine.messages import Message

from .reading import MAX_BYTES

_PIECE = 8192
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252"]
_NOT_TEXT = Message("not_text", "This is a spreadsheet or a document, not text. Save it as CSV and try that.")


def lines_of(stream: IO[bytes], encoding: str | None = None) -> Iterator[str]:
    """Decode a piece at a time, with every kind of line break as a plain one. An overlong line is cut short."""
    piece = stream.read(_PIECE)
    encoding = encoding or _encoding_of(piece)
    if not encoding or piece.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-")):
        raise BoardError(_NOT_TEXT)
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)("replace"), True)
    rest, skipping = "", False
    while piece:
        *lines, rest = (rest + decoder.decode(piece).replace("\ufeff", "")).split("\n")
        if skipping and lines:
            lines, skipping = lines[1:], False
        yield from (line + "\n" for line in lines)
        if skipping:
            rest = ""
        elif len(rest) > MAX_BYTES:
            yield rest
            rest, skipping = "", True
        piece = stream.read(_PIECE)
    yield rest + decoder.decode(b"", final=True)


def _encoding_of(start: bytes) -> str | None:
    import chardet  # It is slow to load, and only files need it.

    name = chardet.detect(start, include_encodings=["ascii", *_ENCODINGS])["encoding"]
    return "utf-8" if name == "ascii" else name  # Other letters may come after the start.
