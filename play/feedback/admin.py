"""How boards play, players' reports, and the review queue. A person decides: nothing retires by itself."""

import re
from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.utils.text import get_text_list

from puzzles import catalog
from puzzles.admin import base
from puzzles.admin.filters import SizeFilter
from puzzles.models import Board, Frozen, State

from . import reports
from .models import BoardPlay, BoardToReview, Report

_SHOWN = 200
_ODD_TIMES = "times"


class ReviewPages(base.CuratingAdmin):
    """Each of these lists opens on the same page: a board with its figures and reports."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def picture(self, row: Any) -> str:
        return base.picture(_board_of(row))

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        board = Board.objects.get(pk=_board_of(self.fetch(request, object_id)).pk)
        if request.POST.get("do") not in ("keep", "retire"):
            listed = list(board.reports.order_by("-is_open", "-created")[:_SHOWN])
            shown = [reports.stamp(report) for report in listed if report.is_open]
            shown += [_ODD_TIMES] if reports.has_odd_times(board) else []
            unlisted = board.reports.count() - len(listed)
            return self.page(
                request, "feedback/review.html", str(board), board=board, reports=listed, shown=shown, unlisted=unlisted
            )
        self.apply(request, [board], partial(_conclude, request), "Reviewed.")
        if unread := board.reports.still_open().count():
            are = pluralize(unread, "report is,reports are")
            self.message_user(request, f"{unread:,} {are} still open. See below.", "warning")
            return redirect(request.path)
        if board.fault and board.state != State.RETIRED:
            self.message_user(request, f"{board} stays in the queue, since its last proof failed.", "warning")
        return redirect("admin:play_boardtoreview_changelist")


@admin.register(BoardPlay)
class BoardPlayAdmin(ReviewPages):
    list_display = ("picture", "board", "starts", "solved", "median_time", "hints", "ratio")
    list_display_links = ("board",)
    list_select_related = ("board",)
    list_filter = ("board__game", SizeFilter, "board__difficulty")
    ordering = ("-starts",)
    plural = "played boards"

    @admin.display(ordering="solves")
    def solved(self, play: BoardPlay) -> str:
        return f"{play.share_solved:.0%}"

    @admin.display(ordering="median_seconds")
    def median_time(self, play: BoardPlay) -> str:
        return play.median_time

    @admin.display(ordering="mean_hints", description="hints for each solve")
    def hints(self, play: BoardPlay) -> str:
        return "" if play.mean_hints is None else f"{play.mean_hints:.1f}"


@admin.register(BoardToReview)
class QueueAdmin(ReviewPages):
    list_display = ("picture", "__str__", "why")
    list_display_links = ("__str__",)
    plural = "boards to review"

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Any:
        """A board's page outlasts its time in the queue, since another editor may still have it open."""
        is_number = re.fullmatch("[0-9]{1,9}", object_id)
        return BoardToReview.objects.filter(pk=int(object_id)).first() if is_number else None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        open_reports = Count("reports", filter=Q(reports__is_open=True))
        return reports.queue().select_related("play").annotate(open_reports=open_reports).order_by("-open_reports")

    def why(self, board: Any) -> str:
        reasons = [
            board.open_reports and f"It has {board.open_reports:,} open report{pluralize(board.open_reports)}.",
            reports.has_odd_times(board) and f"It takes {board.play.ratio} times as long as others of its kind.",
            board.fault and f"Its last proof failed. {board.fault}",
        ]
        return " ".join(str(reason) for reason in reasons if reason)


@admin.register(Report)
class ReportAdmin(ReviewPages):
    list_display = ("picture", "board", "complaint", "note", "created", "is_open")
    list_display_links = ("board",)
    list_select_related = ("board",)
    list_filter = ("is_open", "complaint", "board__state")
    ordering = ("-pk",)


def _board_of(row: Board | BoardPlay | Report) -> Board:
    return row if isinstance(row, Board) else row.board


def _conclude(request: HttpRequest, board: Board) -> str:
    """Settle what the editor's page showed, and retire the board if they asked. Say what was done."""
    done = []
    if request.POST["do"] == "retire":
        if not hasattr(board, "entry"):
            raise Frozen("Only a numbered board can be retired.")
        catalog.retire(board.entry)
        done.append("retired it")
    if "shown" in request.POST:
        shown = request.POST["shown"].split()
    else:  # A caller that does not say what it saw means all of it.
        shown = [*map(reports.stamp, board.reports.still_open()), _ODD_TIMES]
    if closed := reports.close_stamped(board, shown):
        done.append(f"closed {closed:,} report{pluralize(closed)}")
    if _ODD_TIMES in shown and reports.accept_times(board):
        done.append("accepted its times")
    if not done:
        raise Frozen(f"Nothing that the page showed of {board} was left to close.")
    return f"Reviewed {board}: {get_text_list(list(done), 'and')}."
