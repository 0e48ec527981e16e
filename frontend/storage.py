"""Collecting static files."""

import re
from pathlib import Path
from typing import Any

from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedStaticFilesStorage

from .release import STATIC

_IMPORT = re.compile(r'@import ?"([^"]+)";')


class SlimStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    """Serves our styles and modules minified, and with each stylesheet's imports in place."""

    def post_process(self, paths: dict[str, Any], dry_run: bool = False, **options: Any) -> Any:
        if not dry_run:
            for source in [*STATIC.rglob("*.css"), *STATIC.rglob("*.js")]:
                Path(self.path(source.relative_to(STATIC))).write_text(slim(source), encoding="utf-8")
        return super().post_process(paths, dry_run, **options)


def slim(source: Path) -> str:
    """rjsmin misreads a template literal inside another, so a test compares every script before and after."""
    text = source.read_text(encoding="utf-8")
    if source.suffix != ".css":
        return str(jsmin(text))
    return _IMPORT.sub(lambda match: slim(source.parent / match[1]), cssmin(text))
