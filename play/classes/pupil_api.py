"""A pupil's routes. A card's code comes in the body, where no log sees it."""

from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import deletion, devices
from accounts.browser import LINKED, Browser
from frontend.senders import network_in
from play.api.access import SavesParser, browser_at, require_player
from play.api.identity import describe
from play.api.refusal import Refusal
from play.api.replies import private
from play.groups.models import Member
from play.refusals import Conflict, Forbidden
from play.saves import sync

from . import assignments, boards, bodies, cards, guessing, progress, pupils
from .models import Assignment

_SHOWN_AFTER_DUE = timedelta(days=60)
_MOST_SHOWN = 30


class EnterView(APIView):
    @extend_schema(request=bodies.CardSerializer, responses=bodies.EnteredSerializer)
    def post(self, request: Request) -> Response:
        """Play here as a card's pupil. Whoever was on this browser is signed out."""
        card, browser = guessing.look_up(request, bodies.CardSerializer.read(request)["card"]), browser_at(request)
        pupil = card.member.player
        assert pupil
        response = private({"player": describe(pupil)})
        if browser.player == pupil:
            return response
        _require_way_back(browser)
        if not (added := cards.let_in(card, timezone.now())):
            raise guessing.unknown()
        browser.sign_out(response)
        browser.give(LINKED, *added)
        return response


class HomeworkView(APIView):
    @extend_schema(responses=bodies.HomeworkSerializer)
    def get(self, request: Request) -> Response:
        """A pupil's assignments, with their boards. One stays for 60 days after it is due."""
        player, now = require_player(request), timezone.now()
        if not (pupil := pupils.everyone().select_related("group").filter(player=player, left=None).first()):
            raise Forbidden("not_a_pupil", _("Homework needs a class card."))
        recent = pupil.group.assignments.filter(due__gte=now.date() - _SHOWN_AFTER_DUE)
        shown = sorted(filter(lambda each: each.is_for(pupil), recent), key=lambda each: _urgency(each, now))
        del shown[_MOST_SHOWN:]
        tables = _tables(shown, pupil) if pupil.group.shows_table else {}
        listed = [
            assignments.describe(each, now)
            | {"boards": list(map(boards.as_json, boards.of_pupil(each, pupil)))}
            | tables.get(each, {})
            for each in shown
        ]
        return private({"player": describe(player), "class_name": pupil.group.name, "assignments": listed})


class HandInView(APIView):
    parser_classes = (SavesParser,)

    @extend_schema(request=bodies.HandInSerializer, responses=bodies.HandedInSerializer)
    def post(self, request: Request) -> Response:
        """Deliver what a pupil left unsent on a shared tablet. A ticket can add to their saves, and reads nothing."""
        body = bodies.HandInSerializer.read(request)
        named, pupil = cards.read_ticket(body["ticket"]) or (None, None)
        if not pupil:
            if named and deletion.is_marked(named.hex):
                raise Refusal(410, "pupil_deleted", _("That pupil has been deleted."))
            raise Forbidden("ticket_ended", _("That card has been replaced."))
        try:
            reply = sync.sync(pupil, body["saves"], None, timezone.now(), network=network_in(request.META), brief=True)
        except sync.SendAgain:
            return private({"results": ["deferred"] * len(body["saves"])})
        return private({"results": [each["status"].replace("stale", "refused") for each in reply["results"]]})


def _urgency(assignment: Assignment, now: datetime) -> tuple[bool, timedelta, datetime]:
    return now >= assignment.ends, abs(assignment.ends - now), assignment.created


def _tables(shown: list[Assignment], viewer: Member) -> dict[Assignment, dict[str, Any]]:
    solved, classmates, tables = progress.solved_counts(shown), list(pupils.of_class(viewer.group_id)), {}
    for assignment in shown:
        counts = solved[assignment.pk]
        ranked = sorted(filter(assignment.is_for, classmates), key=lambda pupil: -counts[pupil.pk])
        rows = [{"name": pupil.nickname, "solved": counts[pupil.pk], "you": pupil == viewer} for pupil in ranked]
        tables[assignment] = {"table": rows}
    return tables


def _require_way_back(browser: Browser) -> None:
    """A guest who came by a link may have no other device left."""
    linked = browser.holds(LINKED)
    if linked and linked.player.is_guest and len(devices.of_player(linked.player)) == 1:
        text = _("A guest’s progress is kept only on this device. Link another to it first, under Devices and data.")
        raise Conflict("already_linked", text)
