from django.urls import path

from frontend.limits import limited

from . import api, calendar

PAGES = limited(path("reminder.ics", calendar.event, name="reminder_event"), lane="documents", rate="documents")
API = limited(
    path("reminders/", api.RemindersView.as_view(), name="reminders"),
    path("reminders/stop/", api.StopView.as_view(), name="stop_reminder"),
    lane="usual",
    rate="general",
)
