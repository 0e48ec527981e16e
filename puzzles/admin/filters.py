from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from puzzles.models import Board, Collection


class SizeFilter(admin.SimpleListFilter):
    title = parameter_name = "size"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        sizes = sorted(Board.objects.values_list("width", "height").distinct())
        return [(f"{width}x{height}", f"{width}×{height}") for width, height in sizes]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if (size := self.value()) is None:
            return queryset
        if size not in dict(self.lookup_choices):
            return queryset.none()
        through = "" if issubclass(queryset.model, Board) else "board__"
        return queryset.filter(**dict(zip((f"{through}width", f"{through}height"), size.split("x"), strict=True)))


class ProofFilter(admin.EmptyFieldListFilter):
    """Django would offer "By fault: Empty, Not empty"."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.title = "last proof"

    def choices(self, changelist: Any) -> Iterator[Any]:
        for choice, label in zip(super().choices(changelist), ("All", "Passed", "Failed"), strict=True):
            yield {**choice, "display": label}


class OfferFilter(admin.SimpleListFilter):
    title = parameter_name = "source"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("offered", "Offered by a player")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return (
            queryset.filter(Q(offers__is_repeat=False) | Q(copied_offers__isnull=False)).distinct()
            if self.value()
            else queryset
        )


class CollectionFilter(admin.SimpleListFilter):
    title = parameter_name = "collection"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [*Collection.choices, ("dailies", "Dailies"), ("none", "None")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() == "dailies":
            return queryset.filter(daily__isnull=False)
        if self.value() == "none":
            return queryset.filter(daily=None, entry=None)
        return queryset.filter(entry__collection=self.value()) if self.value() else queryset
