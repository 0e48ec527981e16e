"""The real settings, in a folder of their own. DATABASE_URL picks the database, as it does for the site."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="tatami-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ.update(DATA_DIR=_folder, LOG_LEVEL="warning", DJANGO_ALLOW_ASYNC_UNSAFE="1")

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES  # noqa: E402
from frontend import rates  # noqa: E402

rates.CPU_BURST_SECONDS = 10**6  # Or the machine's speed would decide which request is refused.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}  # A file, so that threads can share it.
else:
    DATABASES["default"]["OPTIONS"]["pool"]["max_size"] = 12  # One for each thread of a concurrency test.
