"""A file's bytes as lines of text."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import IO

from puzzles.engine.board import BoardError
from puzzles.engine.messages import Message

from .reading import MAX_FILE_BYTES

_PIECE = 8_000_000
"""The encoding is told from the first, which is the whole of any file but a very long list of boards."""
_ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "cp1252",
    "cp932",
]
_NOT_TEXT = Message("not_text", "This is no text, spreadsheet or picture that can be read. Try a screenshot of it.")


def lines_of(stream: IO[bytes], encoding: str | None = None, start: bytes = b"") -> Iterator[str]:
    """Decode a piece at a time, with every kind of line break as a plain one. An overlong line is cut short."""
    piece = start + stream.read(_PIECE - len(start))
    encoding = encoding or _encoding_of(piece)
    if not encoding:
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
        elif len(rest) > MAX_FILE_BYTES:
            yield rest
            rest, skipping = "", True
        piece = stream.read(_PIECE)
    yield rest + decoder.decode(b"", final=True)


def _encoding_of(start: bytes) -> str | None:
    import chardet  # It is slow to load, and only files need it.

    # It weighs only the first few thousand bytes, and a long run of ASCII says nothing about the rest.
    sample = re.sub(rb"(?<=[\t-\r -~]{32})[\t-\r -~]+(?=[\t-\r -~]{32})", b"", start)
    return chardet.detect(sample, max_bytes=_PIECE, include_encodings=_ENCODINGS)["encoding"]
