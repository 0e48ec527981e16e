"""The commands' speed, beside sgt-rect and CP-SAT, and a first start."""

import compileall
import os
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

from .engine import TATHAM

ROUNDS = 5
TO_GENERATE = 300
TO_SOLVE, SIZES = 600, ("7x7", "10x10", "14x14", "20x15")


def cpu_seconds(command, environment=None, output=subprocess.DEVNULL):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, env=environment, stdout=output, cwd=ROOT, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def tatami(*arguments):
    return [sys.executable, "-m", "config.cli", *map(str, arguments)]


def first_start():
    """Return the CPU time, less background work, and the wall time from serving an empty folder to the first answer."""
    with tempfile.TemporaryDirectory() as folder:
        port = free_port()
        settings = {"DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "config.settings"}
        command, environment = tatami("serve", "--port", port), os.environ | settings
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


def generating(size):
    """Return our speed over sgt-rect's."""
    arguments, rounds = ("generate", "--game", "shikaku", "--size", size, "--count", TO_GENERATE), []
    for _ in range(ROUNDS):
        theirs = cpu_seconds([TATHAM, "--generate", str(TO_GENERATE), size])
        rounds.append(theirs / cpu_seconds(tatami(*arguments)))
    return median(rounds)


def solving():
    """Return our speed over a whole program that uses CP-SAT, and then with neither's start-up."""
    rounds = []
    with tempfile.TemporaryDirectory() as folder:
        boards, one, report = (Path(folder, name) for name in ("boards", "one", "report"))
        made = [subprocess.check_output([TATHAM, "--generate", str(TO_SOLVE), f"{size}#1"]) for size in SIZES]
        boards.write_bytes(b"".join(made))
        one.write_bytes(made[0].splitlines()[0])
        for _ in range(ROUNDS):
            with report.open("w") as output:
                whole = cpu_seconds([sys.executable, "-m", "tests.benchmarks.cp_sat", boards], output=output)
            ours, start = medians(
                [[cpu_seconds(tatami("solve", "--json", file)) for file in (boards, one)] for _ in range(3)]
            )
            rounds.append([whole / ours, float(report.read_text()) / (ours - start)])
    return medians(rounds)


def measure():
    for package in ("accounts", "config", "frontend", "play", "puzzles"):
        compileall.compile_dir(ROOT / package, quiet=1)
    cpu, wall = medians([first_start() for _ in range(3)])
    yield f"First start: {cpu:.1f} s of CPU, and {wall:.1f} s in all"
    if not TATHAM:
        yield "Skipped the comparisons with sgt-rect. Install it with: sudo apt-get install sgt-puzzles"
        return
    yield f"tatami generate at 20x15: {generating('20x15'):.2f}× the speed of sgt-rect"
    whole, bare = solving()
    yield f"tatami solve: {whole:.1f}× the speed of CP-SAT's program, and {bare:.1f}× with neither's start-up"
