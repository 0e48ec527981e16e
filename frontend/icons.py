"""Line drawings for tabs and tools, each one path on a 24 by 24 grid."""

from django.utils.html import format_html
from django.utils.safestring import SafeString

_PATHS = {
    "today": "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8 3v4m8-4v4",
    "boards": "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2m5 0v16m0-7h9",
    "homework": "M8 4H6v17h12V4h-2M9 3h6v3H9zm0 10 2 2 4-4",
    "clock": "M12 5a8 8 0 1 0 0 16 8 8 0 0 0 0-16m0 4v4l2.5 2M9.5 2h5",
    "friends": "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M3 20a6 5 0 0 1 12 0m1-14a3 3 0 0 1 0 6m2 4a5 5 0 0 1 3 4.5",
    "you": "M6 20v-8m6 8V4m6 16V9",
    "undo": "M9 5 4 10l5 5m-5-5h10a5.5 5.5 0 0 1 5.5 5.5V19",
    "redo": "m15 5 5 5-5 5m5-5H10a5.5 5.5 0 0 0-5.5 5.5V19",
    "clear": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "mark": "M5 5h14v14H5zm7 6a1 1 0 1 0 0 2 1 1 0 0 0 0-2",
    "check": "m4 13 5 5L20 6",
    "hint": "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zm1 4h4",
    "more": "M5 11.5a.5.5 0 1 0 0 1 .5.5 0 0 0 0-1m7 0a.5.5 0 1 0 0 1 .5.5 0 0 0 0-1m7 0a.5.5 0 1 0 0 1 .5.5 0 0 0 0-1",
    "quit": "M6 21V4h12l-2.5 4.5L18 13H6",
    "find": "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14m5 12 5 5",
    "again": "M5 13a7.5 7.5 0 1 0 2-6L4 10m0-6v6h6",
    "back": "m15 5-7 7 7 7",
    "onward": "m9 5 7 7-7 7",
    "steps": "M3 19h6v-5h5V9h5V4",
    "unlimited": "M12 12c-2-3-3.5-4-5.5-4a4 4 0 0 0 0 8c5 0 6-8 11-8a4 4 0 0 1 0 8c-2 0-3.5-1-5.5-4",
    "numbers": "M10 4 8 20m8-16-2 16M5 9h15M4 15h15",
    "draw": "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
    "learn": "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    "settings": "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
}


def icon(name: str) -> SafeString:
    return format_html('<svg class="drawing" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>', _PATHS[name])
