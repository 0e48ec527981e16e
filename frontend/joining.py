"""Serves all that the daily imports as one module. As sixty files, its headers would weigh half as much as its code.

The bundlers need Node or a compiler, and a host has only Python. So this knows just the two forms that our modules use,
named imports and exported declarations, and refuses any other.
"""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from graphlib import TopologicalSorter
from pathlib import Path

JOINED = "joined.js"

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(\.[^"]+)";', re.MULTILINE)
_LATE_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_JSDOC = re.compile(r"/\*\*\s.*?\*/", re.DOTALL)
_EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.MULTILINE)
_LATE_STYLES = re.compile(r'new URL\("(\.[^"]+\.css)", import\.meta\.url\)')
_EITHER = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


class Modules:
    def __init__(self, folder: Path, entry: str) -> None:
        """What `entry` imports is joined. Importing one of those must do no work, since all are run together."""
        self.folder, self.entry = folder, entry

    @cached_property
    def joined(self) -> list[str]:
        """Each comes after those that it imports."""
        graph = {name: self._imported_by(name) for name in self.imports_of(self.entry)}
        return list(TopologicalSorter(graph).static_order())

    @cached_property
    def loaded_later(self) -> list[str]:
        """The modules and styles that scripts fetch as they need them, and that no page need name."""
        found = set()
        for path in self.folder.rglob("*.js"):
            name = path.relative_to(self.folder).as_posix()
            code = _JSDOC.sub("", self._read(name))
            found |= {_resolved(name, relative) for relative in _LATE_STYLES.findall(code)}
            for late in (_resolved(name, relative) for relative in _LATE_IMPORT.findall(code)):
                found |= {late, *self.files_for(late)}
        return sorted(found)

    def imports_of(self, name: str) -> list[str]:
        found = [name]
        for path in found:
            found += [imported for imported in self._imported_by(path) if imported not in found]
        return found[1:]

    def reached_from(self, name: str) -> dict[str, str]:
        """The text of a module, and of all that it may import, at once or later."""
        found, texts = [name], {}
        for path in found:
            texts[path] = self._read(path)
            late = [_resolved(path, relative) for relative in _LATE_IMPORT.findall(_JSDOC.sub("", texts[path]))]
            found += [other for other in dict.fromkeys([*self._imported_by(path), *late]) if other not in found]
        return texts

    def files_for(self, name: str) -> list[str]:
        """What a browser fetches to run a module, besides the module itself."""
        return list(dict.fromkeys(JOINED if path in self.joined else path for path in self.imports_of(name)))

    def served(self) -> Iterator[tuple[str, str]]:
        """The name and text of every script."""
        yield JOINED, "".join(self._wrapped(name) for name in self.joined)
        for path in self.folder.rglob("*.js"):
            name = path.relative_to(self.folder).as_posix()
            yield name, self._pointer(name) if name in self.joined else self._repointed(name)

    def _wrapped(self, name: str) -> str:
        text = _IMPORT.sub(lambda match: _taking(match[1], _resolved(name, match[2])), self._read(name))
        text = _LATE_IMPORT.sub(lambda match: f'import("./{_resolved(name, match[1])}")', text)
        body = _EXPORT.sub("", text)
        if other := _EITHER.search(body):
            raise ValueError(f"{name} cannot be joined. Use a named import or an exported declaration for: {other[0]}")
        return f"export const {_variable(name)} = (() => {{\n{body}\nreturn {{{self._exports(name)}}};\n}})();\n"

    def _pointer(self, name: str) -> str:
        """A joined module keeps its address, for `import()`, and there is still one copy of its state."""
        return f"{_importing(name, [name])}export const {{{self._exports(name)}}} = {_variable(name)};"

    def _repointed(self, name: str) -> str:
        """The names are taken at the top, where the imports stood, so they are there before any code runs."""

        def repoint(match: re.Match[str]) -> str:
            imported = _resolved(name, match[2])
            return _taking(match[1], imported) if imported in self.joined else match[0]

        wanted = [imported for imported in self._imported_by(name) if imported in self.joined]
        return (_importing(name, wanted) if wanted else "") + _IMPORT.sub(repoint, self._read(name))

    def _imported_by(self, name: str) -> list[str]:
        return list(dict.fromkeys(_resolved(name, relative) for _, relative in _IMPORT.findall(self._read(name))))

    def _exports(self, name: str) -> str:
        return ", ".join(_EXPORT.findall(self._read(name)))

    def _read(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")


def _resolved(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


def _variable(name: str) -> str:
    return "$" + name.removesuffix(".js").replace("/", "$").replace("-", "_")


def _taking(names: str, module: str) -> str:
    return f"const {{{names.replace(' as ', ': ')}}} = {_variable(module)};"


def _importing(name: str, modules: list[str]) -> str:
    return f'import {{{", ".join(map(_variable, modules))}}} from "./{"../" * name.count("/")}{JOINED}";\n'
