"""Locks between the processes that share a folder. Each ends with its holder, however that ends."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError


@contextmanager
def alone(file: Path, *, wait: bool) -> Iterator[bool]:
    """Take a file from everyone else for a while, and yield whether that worked."""
    descriptor = _open(file)
    try:
        yield _lock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
    finally:
        os.close(descriptor)


def share(file: Path) -> bool:
    """Mark a file as in use for as long as this process lives, through an exec too. Fail if someone has it alone."""
    descriptor = _open(file)
    os.set_inheritable(descriptor, True)
    return _lock(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB)


def _open(file: Path) -> int:
    try:
        return os.open(file, os.O_RDWR | os.O_CREAT, 0o666)
    except OSError as error:
        raise CommandError(f"{file} could not be written: {error.strerror}.") from None


def _lock(descriptor: int, operation: int) -> bool:
    try:
        fcntl.flock(descriptor, operation)
    except BlockingIOError:
        return False
    return True
