"""Answering a question without holding up players: briefly here, and then in a child process under limits."""

import fcntl
import math
import os
import pickle
import resource
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from .engine.board import BoardError
from .engine.budget import Budget, OutOfBudget, Overloaded
from .solver_api import Answer

_SECONDS_HERE = 0.1
_WALL_SECONDS_HERE = 2
_MEMORY_HERE = 8_000_000
MEMORY_IN_CHILD = 280 * 1024 * 1024
_START_UP_SECONDS = 1
_SPARE_WALL_SECONDS = 6  # With the longest time limit, the answer still comes before the browser gives up.


class Busy(Exception):
    """Every slot for costly work is taken."""


def budget_here() -> Budget:
    """Return what the solver may spend inside a web process."""
    return Budget(_SECONDS_HERE, memory=_MEMORY_HERE, wall_seconds=_WALL_SECONDS_HERE)


def ask(question: Callable[..., Answer], *, seconds: float, slots: list[Path], **arguments: Any) -> Answer:
    """Answer within `seconds` of CPU time, or raise OutOfBudget. Each slot is a lock file that lets one child run."""
    try:
        return question(budget_here(), **arguments)
    except Overloaded:
        raise
    except OutOfBudget:
        pass
    return ask_apart(question, seconds=seconds, slots=slots, **arguments)


def ask_apart(
    question: Callable[..., Answer],
    *,
    seconds: float,
    slots: list[Path],
    memory: int = MEMORY_IN_CHILD,
    **arguments: Any,
) -> Answer:
    """Go straight to a child, for a library that reads a stranger's file and looks at no budget."""
    with _one_of(slots):
        reply = _ask_a_child({"question": question, "seconds": seconds, "memory": memory, "arguments": arguments})
    if "refused" in reply:
        raise BoardError(reply["refused"])
    if "answer" not in reply:
        raise OutOfBudget
    return dict(reply["answer"])


def _ask_a_child(request: dict[str, Any]) -> dict[str, Any]:
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=pickle.dumps(request),
            stdout=subprocess.PIPE,
            env=os.environ
            | {"OPENBLAS_NUM_THREADS": "1"},  # Or NumPy would take a thread and its memory for each core.
            timeout=request["seconds"] + _SPARE_WALL_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise Overloaded from None
    if -child.returncode in (
        signal.SIGKILL,
        signal.SIGXCPU,
        signal.SIGABRT,
    ):  # It passed a limit that the system keeps.
        raise OutOfBudget
    child.check_returncode()
    return dict(pickle.loads(child.stdout))  # Unlike JSON, this keeps a message's id and arguments.


@contextmanager
def _one_of(slots: list[Path]) -> Iterator[None]:
    """Hold a free slot. The system releases the lock even if this process is killed."""
    for slot in slots:
        with slot.open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                continue
            yield
            return
    raise Busy


def _answer_as_child() -> None:
    os.nice(10)
    request, reply = pickle.load(sys.stdin.buffer), {}
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A dump would hold the file.
    with suppress(ValueError, OSError):  # macOS has no such limit, and there the budget alone holds.
        resource.setrlimit(resource.RLIMIT_AS, (request["memory"], request["memory"]))
    most = math.ceil(request["seconds"] + _START_UP_SECONDS)  # For work that never looks at its budget.
    resource.setrlimit(resource.RLIMIT_CPU, (most, most))
    try:
        reply["answer"] = request["question"](Budget(request["seconds"], wall_seconds=math.inf), **request["arguments"])
    except BoardError as error:
        reply["refused"] = error.message
    except (OutOfBudget, MemoryError):
        pass
    pickle.dump(reply, sys.stdout.buffer)


if __name__ == "__main__":
    _answer_as_child()
