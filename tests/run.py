"""`make test` and `make test-slow`: suite after suite, with whatever each needs installed and started."""

import subprocess
import sys
import time
from argparse import ArgumentParser

from . import tools
from .servers import Postgres, clean_environment

_PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
_WITH_A_DATABASE = ["tests/accounts", "tests/config", "tests/play", "tests/puzzles"]
_WITHOUT_ONE = ["tests/engine", "tests/formats"]
_BUSY = ["-n", "2"]
_OFTEN_WAITING = ["-n", "3", "--dist", "worksteal"]  # A third process keeps two cores busy.


def suites(slow, missing):
    """Yield each suite's name, command and settings. The quickest to fail come first."""
    if not slow:
        if "node" not in missing:
            scripts = sorted((tools.ROOT / "tests/frontend").glob("*.test.js"))
            yield "JavaScript", ["node", "--test", "--test-reporter=dot", *scripts], {}
        yield "Python on SQLite", [*_PYTEST, *_BUSY, *_WITHOUT_ONE, *_WITH_A_DATABASE], {}
    elif "initdb" not in missing:
        with Postgres() as server:
            yield "Python on PostgreSQL", [*_PYTEST, *_BUSY, *_WITH_A_DATABASE], {"DATABASE_URL": server.new_database()}
    for folder in ("browser", "services"):
        yield folder.title(), [*_PYTEST, *_OFTEN_WAITING, "-m", "slow" if slow else "not slow", f"tests/{folder}"], {}


def main(slow):
    missing = tools.install(tools.PACKAGES)
    if "node" not in missing:
        subprocess.run(["make", "--silent", "node_modules/installed"], cwd=tools.ROOT, check=True)
    outcomes, failed = [], False
    for name, command, settings in suites(slow, missing):
        print(f"\n== {name}", flush=True)
        began = time.monotonic()
        status = subprocess.run(command, cwd=tools.ROOT, env=clean_environment() | settings).returncode
        outcomes.append(f"{'FAILED' if status else 'passed'}: {name}, in {time.monotonic() - began:.0f} s")
        failed |= bool(status)
    outcomes += [f"SKIPPED: the tests that need {program}. {tools.advice(program)}" for program in missing]
    print("", *outcomes, sep="\n")
    return failed or bool(missing and tools.IS_CI)


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--slow", action="store_true")
    sys.exit(main(parser.parse_args().slow))
