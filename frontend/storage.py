"""Collecting static files."""

import re
from pathlib import Path
from typing import Any

from whitenoise.storage import CompressedStaticFilesStorage

from .release import STATIC

_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)
# Only a comment that has its lines to itself, which no string can be mistaken for unless it spans lines.
_COMMENT = re.compile(r"^ *(?://.*|/\*(?:(?!\*/)[\s\S])*\*/)$", re.MULTILINE)


class SlimStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    """Serves our styles and modules as written, but with no comments and with each stylesheet's imports in place."""

    def post_process(self, paths: dict[str, Any], dry_run: bool = False, **options: Any) -> Any:
        if not dry_run:
            for source in [*STATIC.rglob("*.css"), *STATIC.rglob("*.js")]:
                Path(self.path(source.relative_to(STATIC))).write_text(slim(source), encoding="utf-8")
        return super().post_process(paths, dry_run, **options)


def slim(source: Path) -> str:
    """A module keeps its line numbers, so that a browser's error points into the source."""
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source.read_text(encoding="utf-8"))
    return _IMPORT.sub(lambda match: slim(source.parent / match[1]), text)
