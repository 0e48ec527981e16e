"""A site on PostgreSQL and Redis, with players who are signed in already."""

import json
import secrets
import tempfile
from contextlib import contextmanager

import psutil

from tests.servers import Redis, Site, tatami

SIGN_IN = """
import json
from django.test import Client
from accounts.models import User
players = []
for user in (User.objects.create(email=f"{{n}}@{domain}.example", is_staff={staff}, is_superuser={staff}) for n in range({count})):
    client = Client()
    client.force_login(user)
    players.append([str(user.player.uuid), client.session.session_key])
print(json.dumps(players))
"""


@contextmanager
def cluster(postgres):
    with Redis() as redis, tempfile.TemporaryDirectory() as folder:
        settings = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url, "DATA_DIR": folder}
        with Site(env=settings) as site:
            yield site, settings


def signed_in(settings, count, staff=False):
    """Return each new player's account id and session key."""
    script = SIGN_IN.format(count=count, staff=staff, domain=secrets.token_hex(4))
    return json.loads(tatami("shell", "-v", "0", "-c", script, env=settings).stdout)


def cpu_seconds(site):
    """What the web processes have used so far."""
    web = [child for child in psutil.Process(site.process.pid).children() if "config.scheduler" not in child.cmdline()]
    return sum(sum(process.cpu_times()[:2]) for process in web)
