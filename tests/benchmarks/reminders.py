"""100,000 reminders that fall due in one minute, on SQLite, to four services on loopback that decrypt them."""

import multiprocessing
import re
import time
from datetime import UTC, datetime

from django.conf import settings
from django.core.management import call_command

from play.models import Reminder
from play.reminders import push, sending
from tests.making import make_players
from tests.reminders.service import KEYS, PushService

COUNT, SERVICES, BARE = 100_000, 4, 3000


def serve(pipe):
    services = [PushService() for _ in range(SERVICES)]
    pipe.send([service.origin for service in services])
    pipe.recv()
    names = [name for service in services for name in service.names()]
    pipe.send((len(names), len(set(names) - {"bare"})))


def measure():
    pipe, far_end = multiprocessing.Pipe()
    multiprocessing.get_context("fork").Process(target=serve, args=[far_end], daemon=True).start()
    origins = pipe.recv()
    settings.PUSH_SERVICES = {str(n): re.escape(origin) for n, origin in enumerate(origins)}
    call_command("migrate", verbosity=0)
    due = datetime.now(UTC).replace(second=0, microsecond=0)
    alike = {"game": "patches", "time": due.time(), "zone": "UTC", "language": "en", "due": due, **KEYS}
    Reminder.objects.bulk_create(
        Reminder(player=player, service=str(n % SERVICES), endpoint=f"{origins[n % SERVICES]}/{n}", **alike)
        for n, player in enumerate(make_players(COUNT))
    )
    sender, one = push.Sender(), Reminder(service="0", endpoint=f"{origins[0]}/bare", **alike)
    began = time.process_time()
    for _ in range(BARE):
        sender.send(one, {"body": "Today’s Patches is waiting."}, 60)
    bare = (time.process_time() - began) / BARE

    began, wall = time.process_time(), time.monotonic()
    while Reminder.objects.filter(due__lte=datetime.now(UTC)).exists():
        sending.send_due(50)
    cpu, wall = (time.process_time() - began) / COUNT, time.monotonic() - wall
    pipe.send("done")
    got, distinct = pipe.recv()
    yield f"{distinct:,} of {COUNT:,} arrived in {wall:.0f} s, and {got - BARE - distinct} twice"
    yield f"Each took {1000 * cpu:.2f} ms of CPU, {cpu / bare:.2f}× that of encrypting and posting one"
