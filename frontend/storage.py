"""Collecting static files."""

import re
from pathlib import Path
from typing import Any

from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedStaticFilesStorage

from .joining import Modules
from .release import STATIC

MODULES = Modules(STATIC, "pages/play.js")
_IMPORT = re.compile(r'@import ?"([^"]+)";')


class SlimStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    """Serves our styles and modules minified and joined."""

    def post_process(self, paths: dict[str, Any], dry_run: bool = False, **options: Any) -> Any:
        if not dry_run:
            styles = {source.relative_to(STATIC).as_posix(): slim(source) for source in STATIC.rglob("*.css")}
            scripts = {name: jsmin(text) for name, text in MODULES.served()}
            for name, text in (styles | scripts).items():
                Path(self.path(name)).write_text(text, encoding="utf-8")
            # Django's admin is most of the bytes, and Brotli would take seconds over it at a first start.
            gzip = self.create_compressor(use_brotli=False, quiet=True)
            admin = {name for name in paths if name.startswith("admin/")}
            for name in filter(gzip.should_compress, admin):
                gzip.compress(self.path(name))
            paths = dict.fromkeys([*(paths.keys() - admin), *scripts])
        return super().post_process(paths, dry_run, **options)


def slim(source: Path) -> str:
    """rjsmin misreads a template literal inside another, so a test compares every script before and after."""
    text = source.read_text(encoding="utf-8")
    if source.suffix != ".css":
        return str(jsmin(text))
    return _IMPORT.sub(lambda match: slim(source.parent / match[1]), cssmin(text))
