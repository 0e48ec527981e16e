"""Routes of races."""

from random import SystemRandom
from uuid import UUID

from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import Player
from frontend import workbooks
from play import nicknames
from play.api.access import enrolled, player_of, refuse_pupil, require_player
from play.api.bodies import AnswerSerializer, GivenNicknameSerializer, NicknameSerializer
from play.api.refusal import Refusal
from play.api.replies import DownloadView, private
from play.caching import PRIVATE
from play.groups import membership
from puzzles.engine.board import Patch

from . import bodies, hosting, limits, moderating, opening, racing, refusals, seats, spreadsheet, standings
from .models import Race
from .turns import settled


class RaceRoute(APIView):
    def handle_exception(self, error: Exception) -> Response:
        match error:
            case nicknames.BadName():
                error = Refusal(400, "bad_nickname", str(error))
            case membership.Unknown():
                error = NotFound(_("You are in no such group."))
        return super().handle_exception(error)


class RacesView(RaceRoute):
    @extend_schema(parameters=[bodies.RacePageSerializer], responses=bodies.OwnRacesSerializer)
    def get(self, request: Request) -> Response:
        """A player's races, with their result in each."""
        player, query = require_player(request), bodies.RacePageSerializer.read_query(request)
        return private(standings.of_player(player, timezone.now(), page=query["page"]))

    @extend_schema(request=bodies.NewRaceSerializer, responses={201: bodies.RaceCodeSerializer})
    def post(self, request: Request) -> Response:
        """Open a race, and become its host."""
        refuse_pupil(request)
        body = bodies.NewRaceSerializer.read(request)
        nickname = "" if (typed := body.pop("nickname")) is None else nicknames.clean(typed)
        choices = opening.Choices(board_count=body.pop("boards"), **body)
        limits.count_opening(request, player := enrolled(request))
        race = opening.open_race(player, nickname, choices, SystemRandom(), timezone.now)
        return private({"code": race.code}, status=201)


_SEEN = OpenApiParameter("seen", int, description="The asker's `revision`. The reply may then be 250 ms behind.")


class RaceView(RaceRoute):
    def perform_authentication(self, request: Request) -> None:
        """A poll is the same for everyone, so it reads no session unless it is a class's or a guess."""

    @extend_schema(responses=bodies.RaceSerializer, parameters=[_SEEN], auth=[])
    def get(self, request: Request, code: str) -> Response:
        """The race as it stands, with no board. Poll it about once a second."""
        race = _race(request, code)
        response = private(standings.of_race(race, timezone.now()))
        response.is_for_all = not race.is_for_class  # type: ignore[attr-defined]
        return response


class SeatView(RaceRoute):
    @extend_schema(responses=bodies.OwnSeatSerializer)
    def get(self, request: Request, code: str) -> Response:
        """The asker's seat, if they have one."""
        race, player = _race(request, code), player_of(request)
        return _seat(race, player)


class HereView(RaceRoute):
    @extend_schema(request=None, responses=bodies.OwnSeatSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Say that one is still here. A host who has not for 150 s is gone."""
        race, player = _race(request, code), player_of(request)
        hosting.note_presence(race, player, timezone.now())
        return _seat(race, player)


class JoinView(RaceRoute):
    @extend_schema(request=NicknameSerializer, responses=bodies.OwnSeatSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Take a seat, before the start or after it. Repeating this is safe, and keeps the first nickname."""
        race, is_pupil = _race(request, code), (asker := player_of(request)) and asker.is_pupil
        nickname = "" if is_pupil else nicknames.clean(NicknameSerializer.read(request)["nickname"])
        seats.join(race, player := enrolled(request), nickname, timezone.now)
        return _seat(race, player)


class LeaveView(RaceRoute):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, code: str) -> Response:
        """Leave. Boards that were solved stay in the standings, and joining again carries on from them."""
        seats.leave(_race(request, code), player_of(request), timezone.now)
        return private(None, status=204)


class TakeOverView(RaceRoute):
    @extend_schema(request=None, responses=bodies.OwnSeatSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Become the host, if the host has gone before the end. Whoever opened the race may at any time."""
        race, player = _race(request, code), player_of(request)
        hosting.take_over(race, player, timezone.now)
        return _seat(race, player)


class StartView(RaceRoute):
    @extend_schema(request=None, responses=bodies.RaceSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Start the count-in, as the host. Repeating this is safe."""
        hosting.start(race := _race(request, code), player_of(request), timezone.now)
        return _standings(race)


class EndView(RaceRoute):
    @extend_schema(request=None, responses=bodies.RaceSerializer)
    def post(self, request: Request, code: str) -> Response:
        """End the race now, as the host. Repeating this is safe."""
        hosting.end(race := _race(request, code), player_of(request), timezone.now)
        return _standings(race)


class RemoveView(RaceRoute):
    @extend_schema(request=None, responses=bodies.RaceSerializer)
    def post(self, request: Request, code: str, seat_id: int) -> Response:
        """Remove a player, as the opener. Repeating this is safe."""
        moderating.remove(race := _race(request, code), player_of(request), seat_id, timezone.now)
        return _standings(race)


class RestoreView(RaceRoute):
    @extend_schema(request=None, responses=bodies.RaceSerializer)
    def post(self, request: Request, code: str, seat_id: int) -> Response:
        """Undo a removal, as the opener. Repeating this is safe."""
        moderating.restore(race := _race(request, code), player_of(request), seat_id, timezone.now)
        return _standings(race)


class RenameView(RaceRoute):
    @extend_schema(request=GivenNicknameSerializer, responses=bodies.RaceSerializer)
    def post(self, request: Request, code: str, seat_id: int) -> Response:
        """Change or hide a player's nickname, as the opener, at any time."""
        race, typed = _race(request, code), GivenNicknameSerializer.read(request)["nickname"]
        moderating.rename(
            race, player_of(request), seat_id, None if typed is None else nicknames.clean(typed), timezone.now
        )
        return _standings(race)


class LockView(RaceRoute):
    @extend_schema(request=bodies.LockSerializer, responses=bodies.RaceSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Keep out anyone who has no seat yet, or let them in again, as the opener."""
        race, locked = _race(request, code), bodies.LockSerializer.read(request)["locked"]
        moderating.lock(race, player_of(request), locked, timezone.now)
        return _standings(race)


class ProgressView(RaceRoute):
    @extend_schema(request=bodies.RaceProgressSerializer, responses={204: None})
    def post(self, request: Request, code: str) -> Response:
        """Say how many patches are on one's board, for the lanes."""
        race, body = _race(request, code), bodies.RaceProgressSerializer.read(request)
        racing.note_progress(race, player_of(request), body["number"], body["placed"], timezone.now())
        return private(None, status=204)


class BoardView(RaceRoute):
    @extend_schema(responses=bodies.RaceTurnSerializer)
    def get(self, request: Request, code: str) -> Response:
        """The asker's board, once the race is running."""
        return private(racing.deal(_race(request, code), player_of(request), timezone.now()))


class AnswerView(RaceRoute):
    @extend_schema(request=AnswerSerializer, responses=bodies.RaceTurnSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Answer a board, and get the next. Repeating an accepted answer is safe, and earns nothing."""
        race, answer = _race(request, code), AnswerSerializer.read(request)
        patches = [Patch(*patch) for patch in answer["patches"]]
        return private(racing.answer(race, player_of(request), answer["number"], patches, timezone.now))


class ResultsView(RaceRoute):
    @extend_schema(responses=bodies.RaceResultsSerializer)
    def get(self, request: Request, code: str) -> Response:
        """The boards, and everyone's time on each, once the race is over."""
        return private(standings.at_the_end(_race(request, code), timezone.now()))


class SpreadsheetRoute(DownloadView):
    def download(self, race: Race, content: str | bytes, ending: str, content_type: str) -> HttpResponse:
        headers = PRIVATE | {"Content-Disposition": f'attachment; filename="race-{race.code}.{ending}"'}
        return HttpResponse(content, content_type=content_type, headers=headers)


class CsvView(SpreadsheetRoute):
    @extend_schema(responses={(200, "text/csv"): str})
    def get(self, request: Request, code: str) -> HttpResponse:
        """The results as CSV, for the opener."""
        text = spreadsheet.as_csv(race := _race(request, code), player_of(request), timezone.now())
        return self.download(race, text, "csv", "text/csv; charset=utf-8")


class WorkbookView(SpreadsheetRoute):
    @extend_schema(responses={(200, workbooks.CONTENT_TYPE): bytes})
    def get(self, request: Request, code: str) -> HttpResponse:
        """The results as a workbook with typed cells, for the opener."""
        book = spreadsheet.as_workbook(race := _race(request, code), player_of(request), timezone.now())
        return self.download(race, book, "xlsx", workbooks.CONTENT_TYPE)


class RematchView(RaceRoute):
    @extend_schema(request=None, responses=bodies.RaceCodeSerializer)
    def post(self, request: Request, code: str) -> Response:
        """The room that follows a race which is over. It is the same for everyone, and has their seats."""
        race, player = _race(request, code), player_of(request)
        seats.require(race, player)
        if race.has_ended and not (race.rematch and opening.is_worth_following(race, timezone.now())):
            limits.count_opening(request, require_player(request))
        return private({"code": opening.rematch(race, player, SystemRandom(), timezone.now)})


class GroupRaceView(RaceRoute):
    @extend_schema(responses=bodies.GroupRaceSerializer)
    def get(self, request: Request, group_id: UUID) -> Response:
        """A group's latest race that is not over, for its members."""
        membership.member_of(group_id, require_player(request), or_class=True)
        now = timezone.now()
        race = opening.open_in(group_id, now)
        return private({"race": race and standings.at_a_glance(race, now)})


def _race(request: Request, code: str) -> Race:
    if not (race := limits.look_up(request, code)):
        raise refusals.Unknown
    return settled(race, timezone.now())


def _afresh(race: Race) -> Race:
    if not (current := Race.objects.filter(pk=race.pk).first()):
        raise refusals.Unknown
    return current


def _seat(race: Race, player: Player | None) -> Response:
    return private(standings.of_seat(_afresh(race), seats.find(race, player), timezone.now()))


def _standings(race: Race) -> Response:
    return private(standings.of_race(_afresh(race), timezone.now()))
