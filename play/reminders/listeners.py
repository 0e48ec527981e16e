"""Signing out ends the reminder that was asked for in that sign-in."""

from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from .models import Reminder

IN_SESSION = "reminder"


@receiver(user_logged_out)
def stop_reminder(request: HttpRequest, **signal: Any) -> None:
    if endpoint := request.session.get(IN_SESSION):
        Reminder.objects.filter(endpoint=endpoint, device=None).delete()
