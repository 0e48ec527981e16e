"""What build.js made of the scripts and styles, as its manifest tells."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

SOURCES = Path(__file__).parent / "static"
BUILT = Path(__file__).parent / "built"


def imports_of(name: str) -> list[str]:
    """What a browser fetches to run a built module, besides the module itself."""
    return _reached([name], _manifest()["imports"])[1:]


def loaded_later() -> list[str]:
    """The modules and styles that scripts fetch as they need them, and that no page need name."""
    return sorted(_reached(_manifest()["later"], _manifest()["imports"]))


def is_module(name: str) -> bool:
    return name in _manifest()["imports"]


def sources_of(name: str) -> list[str]:
    """The source of a page's module, and of all that it imports at once."""
    return _reached([name], _manifest()["sources"])


def late_sources() -> list[str]:
    """Less a page's own module, which brings its words itself."""
    late = {name for names in _manifest()["lateImports"].values() for name in names}
    return _reached(sorted(late - {"pages/play.js"}), _manifest()["sources"])


def _reached(start: list[str], imports: dict[str, list[str]]) -> list[str]:
    found = list(start)
    for name in found:
        found += [other for other in dict.fromkeys(imports.get(name, ())) if other not in found]
    return found


def _manifest() -> Any:
    return _read((BUILT / "manifest.json").stat().st_mtime_ns)  # It changes under `make dev`.


@lru_cache(maxsize=1)
def _read(changed: int) -> Any:
    return json.loads((BUILT / "manifest.json").read_bytes())
