"""Boards whose label disagrees with how they play."""

from typing import Any

from django.contrib import admin
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from play.challenges.links import format_time
from puzzles.admin import base
from puzzles.models import Board

from . import pars
from .models import BoardPar, MislabelledBoard


@admin.register(MislabelledBoard)
class MislabelledAdmin(base.CuratingAdmin):
    list_display = ("picture", "__str__", "plays_like", "par", "solves")
    list_display_links = ("__str__",)
    list_filter = ("game", "difficulty")
    plural = "mislabelled boards"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        odd = BoardPar.objects.exclude(plays_like="")
        own = odd.filter(pk=OuterRef("digest"))
        boards = MislabelledBoard.objects.filter(digest__in=odd.values("pk"))
        return boards.annotate(like=Subquery(own.values("plays_like")), times=Subquery(own.values("solves"))).order_by(
            "-times"
        )

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect("admin:puzzles_board_change", object_id)

    def picture(self, board: Board) -> str:
        return base.picture(board)

    def plays_like(self, board: Any) -> str:
        return str(board.like.title())

    def par(self, board: Board) -> str:
        return format_time(pars.of_curated(board))

    @admin.display(description="clean solves", ordering="times")
    def solves(self, board: Any) -> int:
        return int(board.times)
