"""Ordering drafts, and reviewing them as a contact sheet."""

import uuid
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern

from puzzles import dailies, orders
from puzzles.background import nudge
from puzzles.engine.generator import MIN_SIDE
from puzzles.engine.themes import THEMES, themes_for
from puzzles.games import GAMES
from puzzles.models import DIFFICULTY_CHOICES, GAME_CHOICES, Board, Order
from puzzles.selection import PLANS

from . import base
from .boards import CHANGES

_LARGEST_PATCHES = 10


def _sizes() -> list[tuple[str, str]]:
    """Every size that the site uses, so that a link from a day or an entry always finds its own."""
    planned = [*(traits.sizes for traits in GAMES.values()), *(plan.sizes for plan in PLANS.values()), dailies.SIZES]
    stored = Board.objects.order_by().values_list("width", "height").distinct()
    return [(f"{w}x{h}", f"{w}×{h}") for w, h in sorted({size for sizes in [*planned, stored] for size in sizes})]


class OrderForm(forms.Form):
    game = forms.ChoiceField(choices=GAME_CHOICES)
    size = forms.ChoiceField(choices=_sizes, initial="7x7")
    difficulty = forms.ChoiceField(choices=DIFFICULTY_CHOICES, initial="medium")
    theme = forms.ChoiceField(
        choices=[("", "Any"), *((name, name) for name in sorted(THEMES))],
        required=False,
        help_text="Any gives a mix, with some plain boards.",
    )
    count = forms.IntegerField(min_value=1, max_value=200, initial=12)
    ticket = forms.UUIDField(widget=forms.HiddenInput, required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if "size" in data:
            data["width"], data["height"] = map(int, data.pop("size").split("x"))
            if min(data["width"], data["height"]) < MIN_SIDE:
                self.add_error("size", f"Ordered boards are at least {MIN_SIDE} cells each way. Draw a smaller one.")
            elif data.get("game") == "patches" and data["width"] > _LARGEST_PATCHES:
                self.add_error("size", f"Patches boards go up to {_LARGEST_PATCHES}×{_LARGEST_PATCHES}.")
        if data.get("theme") and not self.errors:
            self._check_theme(
                Order(**{name: data[name] for name in ("game", "width", "height", "difficulty", "theme")})
            )
        return data

    def _check_theme(self, order: Order) -> None:
        if order.theme not in (offered := themes_for(order.recipe)):
            others = f", or one of: {', '.join(sorted(offered))}" if offered else ""
            self.add_error("theme", f"The theme “{order.theme}” is not offered for {order.kind}. Choose Any{others}.")


@admin.register(Order)
class OrderAdmin(base.CuratingAdmin):
    list_display = ("__str__", "progress", "created")
    ordering = ("-pk",)

    def state_of(self, order: Order) -> object:
        return order.cancelled

    def get_urls(self) -> list[URLPattern]:
        return [self.route("<int:object_id>/progress/", self.progress_view, "order_progress"), *super().get_urls()]

    @admin.display(ordering="made")
    def progress(self, order: Order) -> str:
        return f"{order.made} of {order.count} made{', then cancelled' if order.cancelled else ''}"

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.require(request, changing=True)
        form = (
            OrderForm(request.POST)
            if request.method == "POST"
            else OrderForm(initial=request.GET.dict() | {"ticket": uuid.uuid4()})
        )
        if not form.is_valid():
            return self.page(request, "admin/puzzles/new_order.html", "Order boards", form=form)
        ticket = form.cleaned_data.pop("ticket")
        # One page asks for one thing once. Going back to it and asking for something else is another order.
        key = uuid.uuid5(ticket or uuid.uuid4(), str(form.cleaned_data))
        order, is_new = Order.objects.get_or_create(key=key, defaults=form.cleaned_data)
        if is_new:
            self.log_addition(request, order, "Ordered.")
            nudge("puzzles.tasks.fill_order", order.pk)
        else:
            self.message_user(request, "That form was sent twice, and made this one order.", "warning")
        return redirect("admin:puzzles_order_change", order.pk)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        order = self.fetch(request, object_id)
        if (change := request.POST.get("do")) in ("approve", "discard"):
            if not (ticked := base.whole_numbers(request, "board")):
                self.message_user(request, "Tick the boards first.", "warning")
            chosen = order.boards.filter(pk__in=ticked)
            self.apply_to_ticked(request, chosen, *CHANGES[change], field="board")
        elif change == "cancel":
            self.apply(request, [order], _cancel, "Cancelled.")
        else:
            return self.page(
                request,
                "admin/puzzles/order.html",
                f"Order for {order}",
                order=order,
                boards=order.boards.order_by("pk"),
            )
        return redirect(request.path)

    def progress_view(self, request: HttpRequest, object_id: int) -> HttpResponse:
        """The part of an order's page that changes while its boards are made."""
        order = self.fetch(request, str(object_id))
        return render(request, "admin/puzzles/progress.html", {"order": order, "boards": order.boards.order_by("pk")})


def _cancel(order: Order) -> str:
    orders.cancel(order)
    return f"Cancelled the order, with {order.made} of {order.count} made."
