"""A release, unpacked beside this checkout, to make a site that is then upgraded."""

import compileall
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.tools import ROOT

FIRST, SECOND = "7c7a7ee", "774018d"


@contextmanager
def checkout(commit):
    """Yield a temporary folder that holds the release, compiled as an installed one is."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        compileall.compile_dir(folder, quiet=1)
        yield Path(folder)


def environment(tree):
    """Return the variables under which Python and `tatami` take the project from a tree: a checkout, or ROOT.

    Run it from that tree too, since granian and Celery put the working folder ahead of PYTHONPATH.
    """
    return {"PYTHONPATH": str(tree), "PYTHONSAFEPATH": "1"}


def tatami(tree, *arguments, env=None):
    """Return the command line and the whole environment that run a tree's `tatami`, from that tree."""
    in_the_tree = ["sh", "-c", 'cd "$0" && exec "$@"', str(tree)]
    return [*in_the_tree, sys.executable, "-m", "config.cli", *map(str, arguments)], os.environ | environment(tree) | (
        env or {}
    )
