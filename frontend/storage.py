"""Collecting static files."""

import re
from pathlib import Path
from typing import Any

from whitenoise.storage import CompressedStaticFilesStorage

from .release import STATIC

_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)


class JoiningStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    """Puts each stylesheet's imports in their place, since a browser would fetch them one level at a time."""

    def post_process(self, paths: dict[str, Any], dry_run: bool = False, **options: Any) -> Any:
        if not dry_run:
            for sheet in STATIC.glob("css/*.css"):
                Path(self.path(f"css/{sheet.name}")).write_text(joined(sheet), encoding="utf-8")
        return super().post_process(paths, dry_run, **options)


def joined(sheet: Path) -> str:
    return _IMPORT.sub(lambda match: joined(sheet.parent / match[1]), sheet.read_text(encoding="utf-8"))
