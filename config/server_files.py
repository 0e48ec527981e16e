"""What a server keeps in DATA_DIR, which other servers, of this release or the last, may be using too."""

import secrets
import shutil
from pathlib import Path

from django.conf import settings
from django.core.management import call_command

from . import locks


def collect_static_files() -> None:
    done = Path(settings.STATIC_ROOT).with_suffix(".collected")
    if not done.exists():
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["i18n"])
    _claim(done)


def new_counts_folder() -> Path:
    """The workers add up their counts through files, which start from nothing with each server."""
    folder = Path(settings.DATA_DIR, "counts", secrets.token_hex(8))
    folder.mkdir(parents=True)
    _claim(folder.with_suffix(".used"))
    return folder


def _claim(marker: Path) -> None:
    """Keep the folder beside a marker while this server runs, and remove those of servers that have ended."""
    locks.share(marker)
    for other in set(marker.parent.glob(f"*{marker.suffix}")) - {marker}:
        with locks.alone(other, wait=False) as is_unused:
            if is_unused:
                other.unlink()
                shutil.rmtree(other.with_suffix(""), ignore_errors=True)
