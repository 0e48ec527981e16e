"""`make bench`, or `make bench ONLY="engine pages"`. Each figure is measured beside its yardstick in one run."""

import importlib
import os
import sys

import django

PARTS = [
    "engine",
    "hints",
    "practice",
    "par",
    "reviews",
    "deals",
    "commands",
    "pages",
    "day",
    "browser",
    "devices",
    "sync",
    "load",
    "peak",
    "crowding",
    "scale",
    "upgrade",
    "reminders",
    "groups",
    "races",
    "previews",
    "pictures",
]

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()
for part in sys.argv[1:] or PARTS:
    if part not in PARTS:
        sys.exit(f"There is no benchmark named {part}. Choose from {', '.join(PARTS)}.")
    print(f"\n== {part}", flush=True)
    for line in importlib.import_module(f"tests.benchmarks.{part}").measure():
        print(line, flush=True)
