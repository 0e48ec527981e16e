"""Our scripts' own modules, for a test to run in a page. They share its storage, as another tab's would."""

import subprocess
from functools import cache

from frontend.bundle import SOURCES
from tests.tools import ROOT


def run_with(page, names, function, argument=None):
    """`function` is given what the named modules export, and then the argument."""
    return page.evaluate(f"argument => {{ {_bundle(names)} return ({function})(ours, argument); }}", argument)


@cache
def _bundle(names):
    entry = "".join(f'export * from "./{name}";' for name in names.split())
    command = [ROOT / "node_modules/.bin/esbuild", "--bundle", "--minify", "--global-name=ours"]
    return subprocess.check_output(command, input=entry, cwd=SOURCES, text=True)
