"""New drafts, from the editor or from a file."""

from itertools import islice
from typing import Any

from django import forms
from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.html import format_html

from puzzles import exchange, intake
from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.models import Board

from . import base

_MOST_MEGABYTES = 5
_MOST_BOARDS = 2000
_SECONDS = 25


class ImportForm(forms.Form):
    file = forms.FileField(
        help_text=f"JSON Lines, or one board in any format. Up to {_MOST_BOARDS:,} boards and {_MOST_MEGABYTES} MB."
    )

    def clean_file(self) -> UploadedFile:
        file: UploadedFile = self.cleaned_data["file"]
        if (file.size or 0) > _MOST_MEGABYTES * 10**6:
            raise forms.ValidationError(f"The file is over {_MOST_MEGABYTES} MB. Split it, or use import_boards.")
        return file


class DraftPages(base.CuratingAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [self.route("import/", self.import_view, "board_import"), *super().get_urls()]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.require(request, changing=True)
        source = Board.objects.filter(pk__in=base.whole_numbers(request, "from")).first()
        code = request.POST.get("code", source.code if source else "")
        if request.method == "POST":
            try:
                board = intake.admit(code)
            except intake.Duplicate as duplicate:
                messages.error(request, format_html("{} See {}.", duplicate, base.link(duplicate.twin)))
            except BoardError as refusal:
                messages.error(request, str(refusal))
            else:
                self.log_addition(request, board, "Drawn in the editor.")
                return redirect("admin:puzzles_board_change", board.pk)
        return self.page(request, "draw", "Draw a draft", data={"draft": "admin-draft", "code": code})

    def import_view(self, request: HttpRequest) -> HttpResponse:
        self.require(request, changing=True)
        form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
        outcomes = []
        if form.is_valid():
            budget, pending = (
                Budget(_SECONDS),
                exchange.import_boards(form.cleaned_data["file"], publish=False),
            )
            try:
                for outcome in islice(pending, _MOST_BOARDS):
                    outcomes.append(outcome)
                    if outcome.result == "added" and outcome.board:
                        self.log_addition(request, outcome.board, "Imported from a file.")
                    budget.check()
                finished = len(outcomes) < _MOST_BOARDS
            except OutOfBudget:
                finished = False
            if not finished:
                messages.warning(request, f"Stopped after board {len(outcomes):,}. Import any others separately.")
        return self.page(request, "import", "Import boards", form=form, outcomes=outcomes)
