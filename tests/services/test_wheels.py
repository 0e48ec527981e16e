import subprocess
import sys

import pytest

from tests import tools

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("machine", ["x86_64-apple-darwin", "aarch64-apple-darwin", "aarch64-manylinux_2_28"])
def test_make_run_needs_no_compiler(machine, tmp_path):
    command = [tools.BIN / "uv", "pip", "install", "--dry-run", "--python", sys.executable, "--target", tmp_path]
    command += ["--python-platform", machine, "--only-binary", ":all:", "-r", tools.ROOT / "requirements/run.txt"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
