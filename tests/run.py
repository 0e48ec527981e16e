"""`make test`: every suite, two at a time, with whatever each needs installed and started."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack

from . import tools
from .servers import Postgres, clean_environment

_PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
_WITH_A_DATABASE = ["tests/accounts", "tests/config", "tests/play", "tests/puzzles"]
_WITHOUT_ONE = ["tests/engine", "tests/formats", "tests/old_names"]
_BROWSER_PARTS = 4  # In one piece it would run on alone, with the other lane idle.


def run(command, **environment):
    options = {"cwd": tools.ROOT, "env": clean_environment() | environment, "text": True}
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)


def main():
    missing = tools.install(tools.PACKAGES)
    if "node" not in missing:
        subprocess.run(["make", "--silent", "node_modules/installed"], cwd=tools.ROOT, check=True)
    print("Running the suites. Each reports as it ends.", flush=True)
    with ExitStack() as servers, ThreadPoolExecutor(2) as lanes:
        suites = {
            "Services": lanes.submit(run, [*_PYTEST, "tests/services"]),
            "Python on SQLite": lanes.submit(run, [*_PYTEST, *_WITHOUT_ONE, *_WITH_A_DATABASE]),
        }
        pages = sorted((tools.ROOT / "tests/browser").glob("test_*.py"))
        for part in range(_BROWSER_PARTS):
            files = pages[part::_BROWSER_PARTS]
            suites[f"Browser, part {part + 1} of {_BROWSER_PARTS}"] = lanes.submit(run, [*_PYTEST, *files])
        if "initdb" not in missing:
            url = servers.enter_context(Postgres()).new_database()
            suites["Python on PostgreSQL"] = lanes.submit(run, [*_PYTEST, *_WITH_A_DATABASE], DATABASE_URL=url)
        if "node" not in missing:
            scripts = sorted((tools.ROOT / "tests/frontend").glob("*.test.js"))
            suites["JavaScript"] = lanes.submit(run, ["node", "--test", "--test-reporter=spec", *scripts])
        names = {suite: name for name, suite in suites.items()}
        for suite in as_completed(names):
            print(f"\n== {names[suite]}\n{suite.result().stdout}", flush=True)

    for name, suite in suites.items():
        print(f"{'FAILED' if suite.result().returncode else 'passed'}: {name}")
    for program in missing:
        print(f"SKIPPED: the tests that need {program}. {tools.advice(program)}")
    return any(suite.result().returncode for suite in suites.values()) or bool(missing and tools.IS_CI)


if __name__ == "__main__":
    sys.exit(main())
