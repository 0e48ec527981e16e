"""New drafts, from the editor or from a file."""

import io
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from django import forms
from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.html import format_html

from frontend.limits import MB, limited
from puzzles import exchange, intake, isolation, titles, uploads
from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget, OutOfBudget, Overloaded
from puzzles.formats import reader
from puzzles.formats.credit import NO_CREDIT, Credit, fitted
from puzzles.formats.reading import Reading
from puzzles.models import Board, State
from puzzles.pictures import files as pictures
from puzzles.turns import in_turn

from . import base

_MOST_MEGABYTES = 5
_MOST_BOARDS = 2000
_SECONDS = 25
_RESULTS = {"added": "added", "known": "already here", "refused": "refused"}


class ImportForm(forms.Form):
    file = forms.FileField(
        help_text=f"Up to {_MOST_BOARDS:,} boards and {_MOST_MEGABYTES} MB in any format, "
        f"or a screenshot or a photo of one board, of up to {pictures.MAX_BYTES // 10**6} MB."
    )

    def clean_file(self) -> UploadedFile:
        file: UploadedFile = self.cleaned_data["file"]
        start = file.read(16)
        file.seek(0)
        if (file.size or 0) > pictures.MAX_BYTES and pictures.is_picture(start):
            raise forms.ValidationError(str(pictures.TOO_MANY_BYTES))
        if not pictures.is_picture(start) and (file.size or 0) > _MOST_MEGABYTES * 10**6:
            raise forms.ValidationError(f"The file is over {_MOST_MEGABYTES} MB. Split it, or use import_boards.")
        return file


class DraftPages(base.CuratingAdmin):
    def get_urls(self) -> list[URLPattern]:
        # Past a picture's 20 MB, so that its own form can refuse a file that is just over.
        limited(
            upload := self.route("import/", self.import_view, "board_import"), lane="admin", rate="pages", body=21 * MB
        )
        return [upload, *super().get_urls()]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.require(request, changing=True)
        source: Board | None = self.get_object(request, request.GET.get("from", "")[:9])
        code = request.POST.get("code", source.code if source else "")
        credit = Credit(source.own_title, source.setter) if source else NO_CREDIT
        if request.method == "POST":
            credit = fitted(request.POST.get("title", credit.title), request.POST.get("setter", credit.setter))[0]
            try:
                titles.clean(credit.title)
                with in_turn():
                    board = intake.admit(code, credit=credit)
                    if source:
                        intake.copied.send(Board, source=source, copy=board)
                    self.log_addition(request, board, "Drawn in the editor.")
            except intake.Duplicate as duplicate:
                if (duplicate.twin.code, duplicate.twin.state) == (code, State.DRAFT):
                    messages.warning(request, "This draft is saved already.")
                    return redirect("admin:puzzles_board_change", duplicate.twin.pk)
                messages.error(request, format_html("{} See {}.", duplicate, base.link(duplicate.twin)))
            except BoardError as refusal:
                messages.error(request, str(refusal))
            else:
                messages.success(request, f"Saved {board} as a draft.")
                return redirect("admin:puzzles_board_change", board.pk)
        return self.page(request, "admin/puzzles/draw.html", "Draw a draft", data={"code": code, **credit._asdict()})

    def import_view(self, request: HttpRequest) -> HttpResponse:
        self.require(request, changing=True)
        form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
        outcomes = []
        if form.is_valid():
            for outcome in exchange.import_readings(_within_limits(request, form.cleaned_data["file"]), publish=False):
                outcomes.append(outcome)
                if outcome.result == "added" and outcome.board:
                    self.log_addition(request, outcome.board, "Imported from a file.")
        totals = Counter(_RESULTS[outcome.result] for outcome in outcomes)
        summary = ", ".join(f"{count:,} {result}" for result, count in totals.items())
        return self.page(
            request, "admin/puzzles/import.html", "Import boards", form=form, outcomes=outcomes, summary=summary
        )


def _within_limits(request: HttpRequest, file: Any) -> Iterator[Reading | BoardError]:
    """Yield a file's boards while the request has room for them, and warn if any is left."""
    budget = Budget(_SECONDS, wall_seconds=_SECONDS)
    for count, reading in enumerate(_boards_in(file.read())):
        with suppress(OutOfBudget):
            budget.check()
            if count < _MOST_BOARDS:
                yield reading
                continue
        messages.warning(request, f"Stopped after board {count:,} of the file. Import the rest separately.")
        return


def _boards_in(data: bytes) -> Iterable[Reading | BoardError]:
    try:
        is_binary = reader.is_binary(data)
        yield from map(reader.sure, uploads.read(data)) if is_binary else reader.read_stream(io.BytesIO(data), _SECONDS)
    except (Overloaded, isolation.Busy):
        yield BoardError("The server is busy. Try the rest again in a moment.")
