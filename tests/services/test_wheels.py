import os
import subprocess
import sys

import pytest

from tests import tools

pytestmark = pytest.mark.slow

# These have wheels for Linux alone. Elsewhere they install from source, as plain Python if there is no compiler.
FROM_SOURCE = ["--no-binary", "rjsmin", "--no-binary", "rcssmin"]


@pytest.mark.parametrize("machine", ["x86_64-apple-darwin", "aarch64-apple-darwin", "aarch64-manylinux_2_28"])
def test_make_run_needs_no_compiler(machine, tmp_path):
    command = [tools.BIN / "uv", "pip", "install", "--dry-run", "--python", sys.executable, "--target", tmp_path]
    command += ["--python-platform", machine, "--only-binary", ":all:", "-r", tools.ROOT / "requirements/run.txt"]
    run = subprocess.run([*command, *FROM_SOURCE], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def test_the_minifiers_install_from_source_with_no_compiler(tmp_path):
    command = [tools.BIN / "uv", "pip", "install", "--no-cache", "--python", sys.executable, "--target", tmp_path]
    command += [*FROM_SOURCE, "-c", tools.ROOT / "requirements/run.txt", "rjsmin", "rcssmin"]
    run = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"CC": "false"})
    assert run.returncode == 0, run.stderr
    assert {path.name for path in tmp_path.glob("*min.*")} == {"rjsmin.py", "rcssmin.py"}
