"""`make test`: every suite, with whatever each needs installed and started."""

import subprocess
import sys

from . import tools
from .servers import Postgres, clean_environment

_WITH_A_DATABASE = ["tests/accounts", "tests/config", "tests/play", "tests/puzzles"]


def main():
    missing = tools.install(tools.PACKAGES)
    passed = {}

    def run(name, *command, **environment):
        print(f"\n== {name}", flush=True)
        passed[name] = subprocess.run(command, cwd=tools.ROOT, env=clean_environment() | environment).returncode == 0

    pytest = [sys.executable, "-m", "pytest", "-q"]
    if "node" not in missing:
        run("Node packages", "make", "--silent", "node_modules/installed")
        scripts = sorted((tools.ROOT / "tests/frontend").glob("*.test.js"))
        run("JavaScript", "node", "--test", "--test-reporter=spec", *scripts)
    run("Python on SQLite", *pytest, "tests/engine", "tests/formats", *_WITH_A_DATABASE)
    if "initdb" not in missing:
        with Postgres() as postgres:
            run("Python on PostgreSQL", *pytest, *_WITH_A_DATABASE, DATABASE_URL=postgres.new_database())
    run("Browser", *pytest, "tests/browser")
    run("Services", *pytest, "tests/services")

    print()
    for name, has_passed in passed.items():
        print(f"{'passed' if has_passed else 'FAILED'}: {name}")
    for program in missing:
        print(f"SKIPPED: the tests that need {program}. {tools.advice(program)}")
    return not all(passed.values()) or bool(missing and tools.IS_CI)


if __name__ == "__main__":
    sys.exit(main())
