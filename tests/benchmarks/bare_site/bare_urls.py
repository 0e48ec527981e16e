"""The yardstick of a sync: a Django view that reads a save and upserts it, with no sign-in, check or merge."""

import json

from django.http import JsonResponse
from django.urls import path
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt

from config.urls import *  # noqa: F403
from config.urls import urlpatterns
from frontend import rates
from play.models import Save

rates.PER_MINUTE["general"] = 10**9


@csrf_exempt
def upsert(request):
    body = json.loads(request.body)
    [save] = body["saves"]
    fields = {"data": save, "size": 0, "started": True, "on_time": False, "change": 0, "changed": timezone.now()}
    row = Save(player_id=body["user"], digest="bare", round=save["round"], **fields)
    Save.objects.bulk_create(
        [row], update_conflicts=True, unique_fields=["player", "digest", "round"], update_fields=list(fields)
    )
    return JsonResponse({})


urlpatterns = [path("api/v1/upsert/", upsert), *urlpatterns]
