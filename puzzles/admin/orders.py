"""Ordering drafts, and reviewing them as a contact sheet."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from puzzles import pools
from puzzles.background import nudge
from puzzles.models import DIFFICULTY_CHOICES, GAME_CHOICES, Order
from puzzles.selection import PLANS

from . import base
from .boards import CHANGES

_SIZES = sorted({size for sizes in [*pools.SIZES.values(), *(plan.sizes for plan in PLANS.values())] for size in sizes})
_LARGEST_PATCHES = 10


class OrderForm(forms.Form):
    game = forms.ChoiceField(choices=GAME_CHOICES)
    size = forms.ChoiceField(choices=[(f"{w}x{h}", f"{w}×{h}") for w, h in _SIZES], initial="7x7")
    difficulty = forms.ChoiceField(choices=DIFFICULTY_CHOICES, initial="medium")
    count = forms.IntegerField(min_value=1, max_value=200, initial=12)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if "size" in data:
            data["width"], data["height"] = map(int, data.pop("size").split("x"))
            if data.get("game") == "patches" and data["width"] > _LARGEST_PATCHES:
                self.add_error("size", f"Patches boards go up to {_LARGEST_PATCHES}×{_LARGEST_PATCHES}.")
        return data


@admin.register(Order)
class OrderAdmin(base.CuratingAdmin):
    list_display = ("__str__", "made", "created")
    ordering = ("-pk",)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.require(request, changing=True)
        form = OrderForm(request.POST) if request.method == "POST" else OrderForm(initial=request.GET.dict())
        if not form.is_valid():
            return self.page(request, "new_order", "Order boards", form=form)
        order = Order.objects.create(**form.cleaned_data)
        self.log_addition(request, order, "Ordered.")
        nudge("puzzles.tasks.fill_order", order.pk)
        return redirect("admin:puzzles_order_change", order.pk)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        order = self.fetch(request, object_id)
        if (change := request.POST.get("do")) in ("approve", "discard"):
            chosen = order.boards.filter(pk__in=base.whole_numbers(request, "board"))
            if not chosen:
                self.message_user(request, "Tick the boards first.", "warning")
            self.apply(request, chosen, *CHANGES[change])
            return redirect(request.path)
        return self.page(request, "order", f"Order for {order}", order=order, boards=order.boards.order_by("pk"))
