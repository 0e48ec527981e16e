"""Pictures and workbooks that come to the server. A child process decodes them, and nothing of them is stored."""

from django.conf import settings

from frontend.database import let_go

from . import isolation
from .engine.board import BoardError
from .engine.budget import OutOfBudget, Overloaded
from .engine.messages import Message
from .formats import reader
from .formats.reading import Frame, Item

_SECONDS = 10
_MEMORY = isolation.MEMORY_IN_CHILD + 450 * 1024 * 1024
"""The solver's, with room for NumPy and for 50 megapixels while they are shrunk."""
_TOO_COSTLY = Message(
    "upload.too_costly", "This file takes too much time or memory to read. Crop it, or make it smaller."
)


def read(data: bytes, frame: Frame | None = None) -> list[Item]:
    slots = [settings.DATA_DIR / f"analysis-{slot}.lock" for slot in range(settings.SOLVER_SLOTS["analysis"])]
    let_go()
    try:
        found = isolation.ask_apart(
            reader.read_binary, seconds=_SECONDS, slots=slots, memory=_MEMORY, data=data, frame=frame
        )
    except Overloaded:
        raise
    except OutOfBudget:
        return [BoardError(_TOO_COSTLY)]
    return list(found["items"])
