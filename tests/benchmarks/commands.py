"""Whole commands and the first start, beside the first release, in CPU time. The runs take turns."""

import compileall
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from urllib.request import urlopen

import psutil

from tests.servers import free_port
from tests.tools import ROOT

from . import released
from .engine import TATHAM

ROUNDS = 5
TO_GENERATE = 300
TO_SOLVE = 1000


def cpu_seconds(command, environment=None, output=subprocess.DEVNULL):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, env=environment, stdout=output, cwd=ROOT, check=True)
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


def medians(rounds):
    return [median(column) for column in zip(*rounds, strict=True)]


def generating(size, trees):
    """Return each tree's speed over sgt-rect's."""
    arguments, rounds = ("generate", "--game", "shikaku", "--size", size, "--count", TO_GENERATE), []
    for _ in range(ROUNDS):
        theirs = cpu_seconds([TATHAM, "--generate", str(TO_GENERATE), size])
        rounds.append([theirs / cpu_seconds(*released.tatami(tree, *arguments)) for tree in trees])
    return medians(rounds)


def solving(size, trees):
    """Return each tree's speed over a whole program that uses CP-SAT, and then over its time on the models alone."""
    rounds = []
    with tempfile.TemporaryDirectory() as folder:
        boards, report = Path(folder, "boards"), Path(folder, "report")
        boards.write_bytes(subprocess.check_output([TATHAM, "--generate", str(TO_SOLVE), f"{size}#1"]))
        for _ in range(ROUNDS):
            with report.open("w") as output:
                whole = cpu_seconds([sys.executable, "-m", "tests.benchmarks.cp_sat", boards], output=output)
            ours = [cpu_seconds(*released.tatami(tree, "solve", "--json", boards)) for tree in trees]
            rounds.append([theirs / spent for theirs in (whole, float(report.read_text())) for spent in ours])
    return medians(rounds)


def measure():
    for package in ("accounts", "config", "frontend", "play", "puzzles"):
        compileall.compile_dir(ROOT / package, quiet=1)
    with released.checkout() as release:
        trees = (ROOT, release)
        starts = [[first_start(tree) for tree in trees] for _ in range(3)]
        for index, clock in enumerate(("CPU", "wall")):
            now, then = (median(pair[tree][index] for pair in starts) for tree in (0, 1))
            yield f"First start, in {clock} time: {now:.1f} s, {now / then:.2f}× the release's {then:.1f} s"
        if not TATHAM:
            yield "Skipped the comparisons with sgt-rect. Install it with: sudo apt-get install sgt-puzzles"
            return
        now, then = generating("20x15", trees)
        yield f"tatami generate at 20x15: {now:.2f}× the speed of sgt-rect; the release {then:.2f}×"
        for size in ("7x7", "10x10", "14x14", "20x15"):
            now, then, bare_now, bare_then = solving(size, trees)
            yield f"tatami solve at {size}: {now:.1f}× the speed of CP-SAT's program; the release {then:.1f}×"
            yield f"  leaving out CP-SAT's start and reading: {bare_now:.1f}×; the release {bare_then:.1f}×"
