"""A name for all that shapes a page.

Static files are served under it, and it is in the service worker's text. So a browser replaces the pages that it keeps,
/offline/ among them, whenever one of them could have changed. Python shapes pages too, and a site installed from
git changes with no new version number, so the files themselves are hashed.
"""

import hashlib
import os
from collections.abc import Iterator, Mapping
from pathlib import Path

import allauth
import django

_PACKAGES = ("accounts", "config", "frontend", "play", "puzzles")
_LIBRARIES = (allauth, django)  # They bring templates and files.
_SETTINGS = ("SITE_NAME", "SITE_COLOUR", "SITE_LOGO", "LAUNCH_DATE")
_SOURCES = (".py", ".html", ".xml", ".po")


def digest_of(root: Path, environment: Mapping[str, str]) -> str:
    given = [library.__version__ for library in _LIBRARIES] + [environment.get(name, "") for name in _SETTINGS]
    digest = hashlib.sha256(repr(given).encode())
    if (logo := Path(environment.get("SITE_LOGO", "").strip()).expanduser()).is_file():
        digest.update(logo.read_bytes())
    for name in sorted(_files(root)):
        digest.update(name.encode() + (root / name).read_bytes())
    return digest.hexdigest()[:10]


def _files(root: Path) -> Iterator[str]:
    for package in _PACKAGES:
        for folder, folders, names in os.walk(root / package):
            folders[:] = set(folders) - {"__pycache__"}
            inside = Path(folder).relative_to(root).as_posix()
            is_static = inside.startswith("frontend/built")
            yield from (f"{inside}/{name}" for name in names if is_static or name.endswith(_SOURCES))


RELEASE = digest_of(Path(__file__).parents[1], os.environ)
