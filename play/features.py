"""A feature is a folder here. It takes part in the site through modules with set names, and needs only some of them.

urls           PAGES, API and IN_NO_LANGUAGE: its routes, with their limits and lanes
admin          its pages in the admin
tags           its template tags
tasks          `summarise(now)`, run each minute, and `clean_up(now)`, each hour
personal_data  SECTIONS, LEFT_OUT and SPANS for the download and the privacy page; `merge(guest, heir)` and
               `erase(player)`; `summary(player, now)`, to say whose progress it is; and for guests,
               `guest_bytes()` and what makes one WORTH_KEEPING
in_play        `withheld(keys, asker, now)`: which boards the solver must not help with; and for a pupil,
               `unhelped(keys, pupil, wanted)`
listeners      whatever it does on an event
"""

from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

FOLDER = Path(__file__).parent


def names_of(module: str) -> list[str]:
    return sorted(f"play.{path.parent.name}.{module}" for path in FOLDER.glob(f"*/{module}.py"))


@cache
def load(module: str) -> list[ModuleType]:
    return [import_module(name) for name in names_of(module)]


def gather(module: str, name: str) -> list[Any]:
    """What each feature that has it declares under a name."""
    return [getattr(found, name) for found in load(module) if hasattr(found, name)]
