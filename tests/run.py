"""`make check`, `make test` and `make test-slow`: suite after suite, with whatever each needs installed and started."""

import subprocess
import sys
import time
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path

from pytest import ExitCode  # noqa: PT013

from . import tools
from .servers import Postgres, clean_environment

_PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
_BUSY = ["-n", "2"]
_OFTEN_WAITING = ["-n", "3", "--dist", "worksteal"]  # A third process keeps two cores busy.


def kind_of(path):
    """A browser's tests and a served site's each need a process of their own."""
    if path.suffix == ".js":
        return "JavaScript"
    if "services" in path.parts or path.name.startswith("test_served_"):
        return "Services"
    return "Browser" if "browser" in path.parts or path.name.startswith(("test_browser_", "test_tour_")) else "Python"


def suites(depth, only, missing):
    """Yield each suite's name, command and settings. The quickest to fail come first."""
    files = defaultdict(list)
    for path in sorted(path for name in ("test_*.py", "*.test.js") for path in Path("tests", only).rglob(name)):
        files[kind_of(path)].append(path)
    chosen = ["-m", "slow"] if depth == "slow" else [] if only else ["-m", "not slow"]
    if files["JavaScript"] and depth != "slow" and "node" not in missing:
        yield "JavaScript", ["node", "--test", "--test-reporter=dot", *files["JavaScript"]], {}
    if files["Python"]:
        quick = ["-m", "not thorough and not slow"] if depth == "quick" else chosen
        yield "Python on SQLite", [*_PYTEST, *_BUSY, *quick, *files["Python"]], {}
    if files["Python"] and depth == "slow" and "initdb" not in missing:
        with Postgres() as server:
            command = [*_PYTEST, *_BUSY, "--database-only", *files["Python"]]
            yield "Python on PostgreSQL", command, {"DATABASE_URL": server.new_database()}
    for kind in ("Browser", "Services"):
        if files[kind] and depth != "quick":
            yield kind, [*_PYTEST, *_OFTEN_WAITING, *chosen, *files[kind]], {}


def main(depth, only):
    if not Path("tests", only).is_dir():
        return f"There is no folder tests/{only}."
    missing = tools.install(tools.PACKAGES)
    if "node" not in missing:
        subprocess.run(["make", "--silent", "node_modules/installed"], cwd=tools.ROOT, check=True)
    outcomes, failed = [], False
    for name, command, settings in suites(depth, only, missing):
        print(f"\n== {name}", flush=True)
        began = time.monotonic()
        status = subprocess.run(command, cwd=tools.ROOT, env=clean_environment() | settings).returncode
        status = 0 if only and status == ExitCode.NO_TESTS_COLLECTED else status
        outcomes.append(f"{'FAILED' if status else 'passed'}: {name}, in {time.monotonic() - began:.0f} s")
        failed |= bool(status)
    outcomes += [f"SKIPPED: the tests that need {program}. {tools.advice(program)}" for program in missing]
    print("", *outcomes, sep="\n")
    return failed or bool(missing and tools.IS_CI)


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("depth", choices=["quick", "usual", "slow"])
    parser.add_argument(
        "only", nargs="?", default="", help="One folder of tests. At the usual depth, its slow ones run too."
    )
    sys.exit(main(**vars(parser.parse_args())))
