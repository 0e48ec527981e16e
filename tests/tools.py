"""Finding the programs that tests need, and installing those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
BIN = Path(sys.executable).parent
IS_CI = os.environ.get("CI") == "true"
PACKAGES = {
    "chromium": ["chromium-headless-shell", "fonts-inter", "fonts-noto-cjk"],
    "firefox": ["firefox-esr"],
    "WebKitWebDriver": ["webkit2gtk-driver"],
    "xvfb-run": ["xvfb", "xauth"],
    "node": ["nodejs", "npm"],
    "initdb": ["postgresql"],
    "redis-server": ["redis-server"],
    "nginx": ["nginx"],
    "ps": ["procps"],
    **({"unshare": ["util-linux", "mount"]} if sys.platform == "linux" else {}),
}
_NAMES = {
    "chromium": ["chromium-headless-shell", "chromium"],
    "firefox": ["firefox-esr", "firefox"],
    "nginx": ["nginx", "/usr/sbin/nginx"],
}


def find(program):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"))
    found = str(debian[-1]) if debian else next(filter(None, map(shutil.which, _NAMES.get(program, [program]))), None)
    return found or (_playwrights_chromium() if program == "chromium" else None)


def advice(program):
    packages = PACKAGES.get(program)
    if not packages:
        return f"{program} is missing."
    return f"{packages[0]} is missing. Install it with: sudo apt-get install {' '.join(packages)}"


def install(programs):
    """Install what can be, and return the programs that are still missing."""
    missing = [program for program in programs if not find(program)]
    if missing and os.geteuid() == 0 and shutil.which("apt-get"):
        quiet = {"env": os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, "stdout": subprocess.DEVNULL}
        subprocess.run(["apt-get", "update", "-qq"], **quiet)
        for program in missing:  # One at a time, so that a package which this system lacks holds up no other.
            print("Installing", *PACKAGES[program], flush=True)
            subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *PACKAGES[program]], **quiet)
    if "chromium" in missing and not find("chromium"):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
    return [program for program in missing if not find(program)]


def need(program):
    """Return a program's path, or skip the test. In CI, a skip is a failure."""
    import pytest

    return find(program) or pytest.skip(advice(program))


def _playwrights_chromium():
    ask = "from playwright.sync_api import sync_playwright as s\nwith s() as p: print(p.chromium.executable_path)"
    path = subprocess.run([sys.executable, "-c", ask], capture_output=True, text=True).stdout.strip()
    return path if path and Path(path).exists() else None


if __name__ == "__main__":
    sys.exit("\n".join(map(advice, install(sys.argv[1:]))) or None)
