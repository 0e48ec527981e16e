"""Prometheus metrics, for whoever holds METRICS_TOKEN."""

import os
from collections.abc import Iterator

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from puzzles import dailies, pools
from puzzles.models import TaskRun

_REQUESTS = Counter("tatami_requests", "Requests answered.", ["route", "status"], registry=None)
_SECONDS = Histogram("tatami_request_seconds", "Time taken to answer.", ["route"], registry=None)


def count_request(route: str, status: int, seconds: float) -> None:
    _REQUESTS.labels(route, status).inc()
    _SECONDS.labels(route).observe(seconds)


class StoredFigures(Collector):
    """What the database knows, which is the same from every web server."""

    def collect(self) -> Iterator[Metric]:
        stock = GaugeMetricFamily("tatami_pool_boards", "Boards in each pool.", labels=["game", "size", "difficulty"])
        for recipe, level in pools.levels().items():
            stock.add_metric([recipe.game, f"{recipe.width}x{recipe.height}", str(recipe.difficulty)], level)
        runs = CounterMetricFamily("tatami_task_runs", "Runs of each task.", labels=["task", "result"])
        ended = GaugeMetricFamily("tatami_task_ended_seconds", "When each task last ended.", labels=["task"])
        for task in TaskRun.objects.all():
            runs.add_metric([task.name, "success"], task.successes)
            runs.add_metric([task.name, "failure"], task.failures)
            ended.add_metric([task.name], task.ended.timestamp())
        ahead = GaugeMetricFamily("tatami_dailies_ahead", "Days of dailies after today.", dailies.days_in_stock())
        yield from (stock, runs, ended, ahead)


@require_safe
@never_cache
def expose(request: HttpRequest) -> HttpResponse:
    given = request.headers.get("Authorization", "")
    if not (settings.METRICS_TOKEN and constant_time_compare(given, f"Bearer {settings.METRICS_TOKEN}")):
        raise Http404
    registry = CollectorRegistry()
    registry.register(StoredFigures())
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(_REQUESTS)
        registry.register(_SECONDS)
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
