"""A repeating calendar event, for where push cannot work."""

from datetime import datetime, timedelta

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from icalendar import Alarm, Calendar, Event

from frontend import errors
from play.caching import for_everyone
from puzzles.games import MAIN_DAILY, traits_of
from puzzles.models import GAME_CHOICES


class Choice(forms.Form):
    time = forms.TimeField(input_formats=["%H:%M"])
    game = forms.ChoiceField(choices=GAME_CHOICES, required=False)


@require_safe
def event(request: HttpRequest) -> HttpResponse:
    """Its time has no zone, so it follows its owner's clock as they travel."""
    if not (choice := Choice(request.GET)).is_valid():
        return errors.explain(request, 400, "invalid", _("No event was made"), _("Choose a time, such as 08:00."))
    game, now = choice.cleaned_data["game"] or MAIN_DAILY, timezone.now()
    traits = traits_of(game)
    link, title = request.build_absolute_uri(reverse(traits.route("today"))), f"{settings.SITE_NAME}: {traits.name}"
    alarm = Alarm.new(description=title)
    alarm.add("action", "DISPLAY")
    alarm.TRIGGER = timedelta(0)
    start = datetime.combine(now.date(), choice.cleaned_data["time"])
    daily = Event.new(
        summary=title, description=link, url=link, start=start, stamp=now, uid=f"{game}@{request.get_host()}"
    )
    daily.add("duration", timedelta(minutes=5))
    daily.add("rrule", {"freq": "daily"})
    daily.add_component(alarm)
    calendar = Calendar.new(prodid="-//Tatami//Reminder//EN", subcomponents=[daily])
    headers = {"Content-Disposition": 'attachment; filename="reminder.ics"'}
    return for_everyone(HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8", headers=headers))
