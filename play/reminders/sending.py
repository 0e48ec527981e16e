"""Sending the reminders that are due.

A batch is moved on to its next day before any of it is sent. So a restart may lose a reminder, and neither it nor a
second scheduler repeats one. Each service has its own threads, in one worker, so a slow one delays no other.
"""

import threading
import time
import uuid
from collections import defaultdict
from concurrent.futures import Future, ThreadPoolExecutor, wait
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from . import messages, push, schedule
from .models import Reminder
from .push import Answer, Outcome

MOST_UNHEEDED = 7
_BATCH = 200
_LOOKS_EVERY = 0.5
_LAST_ANSWER_SECONDS = 15


def send_due(seconds: float) -> None:
    """Return once nothing is due, or the time is up."""
    deadline, lanes = time.monotonic() + seconds, dict[str, Future[None]]()
    with ThreadPoolExecutor(len(settings.PUSH_SERVICES)) as threads:
        while time.monotonic() < deadline:
            for service in settings.PUSH_SERVICES.keys() - lanes.keys():
                if _due(service, timezone.now()).exists() and _take_turn(service, seconds):
                    lanes[service] = threads.submit(_serve, service, deadline)
            if not lanes:
                return
            wait(lanes.values(), _LOOKS_EVERY)
            for service in [service for service, lane in lanes.items() if lane.done()]:
                lanes.pop(service).result()
    for lane in lanes.values():
        lane.result()


def _take_turn(service: str, seconds: float) -> bool:
    """This only spares workers. It is the claim on a batch that keeps two from sending it."""
    return cache.add(f"pushing:{service}", True, seconds + _LAST_ANSWER_SECONDS)


def _serve(service: str, deadline: float) -> None:
    rest = 0.0
    try:
        sender = push.Sender()
        with sender.pool, ThreadPoolExecutor(push.CONNECTIONS) as threads:
            while not rest and time.monotonic() < deadline and (batch := claim(service, timezone.now())):
                rest = _send(batch, sender, threads, deadline)
    finally:
        cache.set(f"pushing:{service}", True, rest)
        connection.close()


def _due(service: str, now: datetime) -> Any:
    return Reminder.objects.filter(service=service, due__lte=now)


def claim(service: str, now: datetime) -> list[Reminder]:
    name, alike = uuid.uuid4(), defaultdict(list)
    for key, *when in _due(service, now).order_by("due").values_list("pk", "time", "zone")[:_BATCH]:
        alike[tuple(when)].append(key)
    with transaction.atomic():
        for (at, zone), keys in alike.items():
            still_due = _due(service, now).filter(pk__in=keys, time=at, zone=zone)
            still_due.update(claim=name, due=schedule.next_due(at, zone, now, None))
    taken = Reminder.objects.filter(pk__in=[key for keys in alike.values() for key in keys], claim=name)
    return list(taken.select_related("player__account", "device"))


def _send(batch: list[Reminder], sender: push.Sender, threads: ThreadPoolExecutor, deadline: float) -> float:
    """Return the seconds for which the service is to be left alone."""
    now, claimed = timezone.now(), Reminder.objects.filter(claim=batch[0].claim)
    heeded = messages.heeded(batch)
    ended = {
        each.pk for each in batch if not each.is_wanted or (each.unheeded >= MOST_UNHEEDED and each.pk not in heeded)
    }
    going = [
        (each, message, seconds)
        for each, message in messages.for_unsolved([each for each in batch if each.pk not in ended], now)
        if (seconds := schedule.seconds_left(each.time, each.zone, now)) > 0
    ]
    with transaction.atomic():
        claimed.filter(pk__in=heeded).update(unheeded=0)
        claimed.filter(pk__in=[each.pk for each, *_ in going]).update(sent=now, unheeded=F("unheeded") + 1)
    resting = threading.Event()

    def send(item: tuple[Reminder, dict[str, str], int]) -> Answer:
        if resting.is_set() or time.monotonic() > deadline:
            return Answer(Outcome.LATER)
        if (answer := sender.send(*item)).rest:
            resting.set()
        return answer

    answers = dict(zip((each.pk for each, *_ in going), threads.map(send, going), strict=True))
    rest = max((answer.rest for answer in answers.values()), default=0)
    later = [key for key, answer in answers.items() if answer.outcome is Outcome.LATER]
    claimed.filter(pk__in=later).update(due=now + timedelta(seconds=rest), unheeded=F("unheeded") - 1)
    claimed.filter(pk__in=ended | {key for key, answer in answers.items() if answer.outcome is Outcome.GONE}).delete()
    return rest
