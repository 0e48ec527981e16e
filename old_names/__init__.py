"""Keeps the import paths of past releases working, from the table in `table.py`.

Each of the project's packages calls `install` as it is imported. Nothing that the table names is loaded until a
program asks for it by its old name.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType

from .table import OLD_NAMES

_MODULES = {old: new for old, new in OLD_NAMES.items() if ":" not in old}


def _names_by_module() -> dict[str, dict[str, list[str]]]:
    """Group the rows for names by the module that now answers for them."""
    names: dict[str, dict[str, list[str]]] = {}
    for old, new in OLD_NAMES.items():
        module, _, name = old.partition(":")
        if name and new:
            names.setdefault(_MODULES.get(module) or module, {})[name] = new.split(":")
    return names


_NAMES = _names_by_module()


def install() -> None:
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name in _MODULES:
            new = _MODULES[name]
            return ModuleSpec(name, _MovedLoader(new) if new else _GoneLoader(), is_package=not new)  # type: ignore[arg-type]
        if name in _NAMES and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _ForwardingLoader(name, spec.origin)
            return spec
        return None


class _ForwardingModule(ModuleType):
    """A module that passes reads and writes of its old names on to where they now are."""

    def __getattr__(self, name: str) -> object:
        if name == "__all__":  # For `import *`.
            return [name for name in (*vars(self), *_NAMES.get(self.__name__, ())) if not name.startswith("_")]
        if home := _home(self, name):
            return getattr(*home)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: object) -> None:
        if home := _home(self, name):
            setattr(*home, value)
        else:
            super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        if home := _home(self, name):
            delattr(*home)
        else:
            super().__delattr__(name)


def _home(module: ModuleType, name: str) -> tuple[ModuleType, str] | None:
    row = _NAMES.get(module.__name__, {}).get(name)
    return (import_module(row[0]), row[1]) if row else None


class _ForwardingLoader(SourceFileLoader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _ForwardingModule(spec.name)


class _GoneLoader:
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _ForwardingModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """It has no code: all that it offers is in the table."""


class _MovedLoader:
    def __init__(self, new: str) -> None:
        self.new = new

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        # An import returns what it finds here afterwards, so both names are one module.
        sys.modules[module.__name__] = import_module(self.new)

    def get_code(self, name: str) -> CodeType:
        """For `python -m`, which must run the module in its new package."""
        return compile(f"import runpy; runpy.run_module({self.new!r}, None, '__main__', True)", name, "exec")
