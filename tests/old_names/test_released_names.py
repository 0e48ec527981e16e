"""The table against what was released, and against the project's own code."""

import ast
import os
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path
from pkgutil import resolve_name as find

import pytest

from old_names.table import OLD_NAMES

ROOT = Path(__file__).parents[2]
RELEASED = Path(__file__).with_name("released.txt")
OLD_PATHS = {old.replace(":", ".") for old in OLD_NAMES}
# A renamed name also answers on the new name of its module.
OLD_PATHS |= {
    f"{OLD_NAMES[module]}.{name}"
    for module, _, name in (old.partition(":") for old in OLD_NAMES)
    if name and OLD_NAMES.get(module)
}

# In a process of its own, since importing the WSGI application sets the site up.
LIST_MISSING = """
import importlib, sys, types, django
django.setup()
for line in open(sys.argv[1]).read().splitlines()[1:]:
    path, *names = line.split()
    module = importlib.import_module(path)
    for name in names:
        if isinstance(getattr(module, name, sys), types.ModuleType):
            print(f"{path}:{name}")
"""


def test_every_released_name_can_be_imported(tmp_path):
    environment = {"PATH": os.environ["PATH"], "DJANGO_SETTINGS_MODULE": "config.settings", "DATA_DIR": str(tmp_path)}
    run = subprocess.run(
        [sys.executable, "-c", LIST_MISSING, RELEASED], env=environment, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    assert run.stdout.split() == []


@pytest.mark.parametrize("old", [old for old, new in OLD_NAMES.items() if new])
def test_a_row_leads_to_a_present_name(old):
    assert find(old) is find(OLD_NAMES[old])
    assert OLD_NAMES[old].replace(":", ".") not in OLD_PATHS


def paths_used(source, package):
    """Yield each dotted path that a module imports, reaches through an import, or holds as a string."""
    nodes, bound = list(ast.walk(ast.parse(source))), {}
    for node in nodes:
        if isinstance(node, ast.Import):
            bound |= {alias.asname: alias.name for alias in node.names if alias.asname}
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            bound |= {alias.asname or alias.name: f"{module}.{alias.name}" for alias in node.names}
            yield from (f"{module}.{alias.name}" for alias in node.names)
    for node in nodes:
        if isinstance(node, ast.Attribute):
            first, _, rest = ast.unparse(node).partition(".")
            yield f"{bound.get(first, first)}.{rest}"
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value.replace(":", ".")


def old_names_in(source, package):
    starts = tuple(f"{old}." for old in OLD_PATHS)
    return [path for path in paths_used(source, package) if f"{path}.".startswith(starts)]


@pytest.mark.parametrize(
    "source",
    [
        "import puzzles.questions",
        "from . import questions",
        "from .engine.review import Mark",
        "from puzzles.engine.hints.sentences import Told",
        "from .engine import check as checking; checking.review()",
        "patch('puzzles.questions.hint')",
    ],
)
def test_an_old_name_is_noticed(source):
    assert old_names_in(source, "puzzles")


def test_the_project_uses_only_present_names():
    found = [
        f"{path}: {old}"
        for path in (file.relative_to(ROOT) for file in ROOT.glob("[!.]*/**/*.py"))
        if not {"node_modules", "old_names", "migrations", "stored"} & set(path.parts)
        for old in old_names_in((ROOT / path).read_text(), ".".join(path.parts[:-1]))
    ]
    assert found == []
