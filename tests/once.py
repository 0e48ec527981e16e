"""What is slow to make is made once in a run, by whichever of its processes asks first."""

import os
import shutil

import pytest

from config import locks


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """Give the folder of a name, after `fill` has filled it."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def folder_of(name, fill):
        folder, done = shared / name, shared / f"{name}.done"
        with locks.alone(shared / f"{name}.lock", wait=True):
            if not done.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                fill(folder)
                done.touch()
        return folder

    return folder_of
