"""Prometheus metrics, for whoever holds METRICS_TOKEN."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from puzzles import dailies, pools
from puzzles.engine.board import Game
from puzzles.models import TaskRun

from .request_counts import BOUNDS, RequestCounts, Tally

_counts = RequestCounts()


def count_request(route: str, status: int, seconds: float) -> None:
    _counts.add(route, status, seconds)


class RequestFigures(Collector):
    """What this server's processes have answered since it started."""

    def collect(self) -> Iterator[Metric]:
        answered = CounterMetricFamily("tatami_requests", "Requests answered.", labels=["route", "status"])
        times = HistogramMetricFamily("tatami_request_seconds", "Time taken to answer.", labels=["route"])
        by_route: dict[str, list[Tally]] = defaultdict(list)
        for tally in _counts.of_the_server():
            by_route[tally.route].append(tally)
        for route, tallies in by_route.items():
            by_status: Counter[int] = Counter()
            for tally in tallies:
                by_status[tally.status] += sum(tally.buckets)
            for status, count in by_status.items():
                answered.add_metric([route, str(status)], count)
            within = accumulate(map(sum, zip(*(tally.buckets for tally in tallies), strict=True)))
            buckets = list(zip(map(floatToGoString, BOUNDS), within, strict=True))
            times.add_metric([route], buckets, sum(tally.seconds for tally in tallies))
        yield from (answered, times)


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
        ahead = GaugeMetricFamily(
            "tatami_dailies_ahead",
            "Days of dailies after today.",
            dailies.days_in_stock(game=Game.PATCHES, as_of=dailies.today()),
        )
        yield from (stock, runs, ended, ahead)
        days = dailies.days_in_stock(game=Game.SHIKAKU, as_of=dailies.today())
        yield GaugeMetricFamily("tatami_shikaku_dailies_ahead", "Days of Shikaku dailies after today.", days)


@require_safe
@never_cache
def expose(request: HttpRequest) -> HttpResponse:
    given = request.headers.get("Authorization", "")
    if not (settings.METRICS_TOKEN and constant_time_compare(given, f"Bearer {settings.METRICS_TOKEN}")):
        raise Http404
    registry = CollectorRegistry()
    registry.register(StoredFigures())
    registry.register(RequestFigures())
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
