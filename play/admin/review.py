"""How boards play, players' reports, and the review queue. A person decides: nothing retires by itself."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from play import reports
from play.models import BoardPlay, BoardToReview, Report
from puzzles import catalog
from puzzles.admin import base
from puzzles.admin.filters import SizeFilter
from puzzles.models import Board, Frozen


class ReviewPages(base.CuratingAdmin):
    """Each of these lists opens on the same page: a board with its figures and reports."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def picture(self, row: Any) -> str:
        return base.picture(_board_of(row))

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        board = Board.objects.get(pk=_board_of(self.fetch(request, object_id)).pk)
        if request.POST.get("do") == "keep":
            self.apply(request, [board], reports.close, "Reviewed. Its reports are closed.")
        elif request.POST.get("do") == "retire":
            self.apply(request, [board], _retire, "Reviewed and retired. Its reports are closed.")
        else:
            listed = board.reports.order_by("-is_open", "-created")[:200]
            return self.page(request, "review", str(board), board=board, reports=listed)
        return redirect("admin:play_boardtoreview_changelist")


@admin.register(BoardPlay)
class BoardPlayAdmin(ReviewPages):
    list_display = ("picture", "board", "starts", "solved", "median_time", "hints", "ratio")
    list_display_links = ("board",)
    list_select_related = ("board",)
    list_filter = ("board__game", SizeFilter, "board__difficulty")
    ordering = ("-starts",)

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

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        open_reports = Count("reports", filter=Q(reports__is_open=True))
        return reports.queue().select_related("play").annotate(open_reports=open_reports).order_by("-open_reports")

    def why(self, board: Any) -> str:
        ratio = getattr(getattr(board, "play", None), "ratio", None)
        reasons = [
            board.open_reports and f"Open reports: {board.open_reports}.",
            ratio is not None and f"It takes {ratio} times as long as others of its kind.",
            board.fault,
        ]
        return " ".join(filter(None, reasons))


@admin.register(Report)
class ReportAdmin(ReviewPages):
    list_display = ("picture", "board", "complaint", "note", "created", "is_open")
    list_display_links = ("board",)
    list_select_related = ("board",)
    list_filter = ("is_open", "complaint", "board__state")
    ordering = ("-pk",)


def _board_of(row: Board | BoardPlay | Report) -> Board:
    return row if isinstance(row, Board) else row.board


def _retire(board: Board) -> None:
    if not hasattr(board, "entry"):
        raise Frozen("Only a catalog or library board can be retired.")
    catalog.retire(board.entry)
    reports.close(board)
