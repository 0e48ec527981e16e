"""Whole commands and the first start, beside the first release, in CPU time. The runs take turns."""

import compileall
import resource
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from urllib.request import urlopen

import psutil

from puzzles.formats.reader import read_text
from tests.servers import free_port
from tests.tools import ROOT

from . import released
from .engine import TATHAM, cp_sat

ROUNDS = 5
TO_GENERATE = 300
TO_SOLVE = 1000


def cpu_seconds(command, environment=None):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def first_start(tree):
    """Return the CPU time, less background work, and the wall time from serving an empty folder to the first answer."""
    with tempfile.TemporaryDirectory() as folder:
        port = free_port()
        settings = {"DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "config.settings"}
        command, environment = released.tatami(tree, "serve", "--port", port, env=settings)
        began = time.perf_counter()
        server = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL)
        try:
            while not is_ready(port):
                assert server.poll() is None, "The server did not start."
                time.sleep(0.05)
            waited = time.perf_counter() - began
            processes = [server, *server.children(recursive=True)]
            spent = sum(sum(one.cpu_times()[:2]) for one in processes if "config.scheduler" not in one.cmdline())
        finally:
            children = server.children(recursive=True)
            server.terminate()
            psutil.wait_procs([server, *children], timeout=20)
    return spent, waited


def is_ready(port):
    with suppress(OSError), urlopen(f"http://127.0.0.1:{port}/readyz", timeout=60):
        return True
    return False


def speeds(yardstick, trees, *arguments):
    """Return each tree's speed over the yardstick's, as the median of the rounds."""
    ratios = [[] for _ in trees]
    for number in range(ROUNDS):
        theirs = yardstick(number)
        for found, tree in zip(ratios, trees, strict=True):
            found.append(theirs / cpu_seconds(*released.tatami(tree, *arguments)))
    return [median(found) for found in ratios]


def solving(size, trees):
    lines = subprocess.check_output([TATHAM, "--generate", str(TO_SOLVE), f"{size}#1"], text=True)
    boards = [read_text(line).board for line in lines.split()]

    def yardstick(number):
        """Each round gives CP-SAT its share of the boards."""
        return sum(cp_sat(board)[0] for board in boards[number::ROUNDS]) * ROUNDS / 1000

    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "boards.txt")).write_text(lines)
        return speeds(yardstick, trees, "solve", "--json", file)


def generating(size, trees):
    def yardstick(_):
        return cpu_seconds([TATHAM, "--generate", str(TO_GENERATE), size])

    return speeds(yardstick, trees, "generate", "--game", "shikaku", "--size", size, "--count", TO_GENERATE)


def measure():
    for package in ("accounts", "config", "frontend", "old_names", "play", "puzzles"):
        compileall.compile_dir(ROOT / package, quiet=1)
    with released.checkout() as release:
        trees = (ROOT, release)
        starts = [[first_start(tree) for tree in trees] for _ in range(ROUNDS)]
        for index, clock in enumerate(("CPU", "wall")):
            now, then = (median(pair[tree][index] for pair in starts) for tree in (0, 1))
            yield f"First start, in {clock} time: {now:.1f} s, {now / then:.2f}× the release's {then:.1f} s"
        if not TATHAM:
            yield "Skipped the comparisons with sgt-rect. Install it with: sudo apt-get install sgt-puzzles"
            return
        now, then = generating("20x15", trees)
        yield f"tatami generate at 20x15: {now:.2f}× the speed of sgt-rect; the release {then:.2f}×"
        for size in ("7x7", "10x10", "14x14", "20x15"):
            now, then = solving(size, trees)
            yield f"tatami solve at {size}: {now:.1f}× the speed of CP-SAT; the release {then:.1f}×"
