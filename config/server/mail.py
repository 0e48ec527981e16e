"""Sending mail during a request, so that the page can say whether it went, without holding up other requests."""

from collections.abc import Sequence
from contextlib import nullcontext

from django.core.mail import EmailMessage
from django.core.mail.backends import smtp

from frontend.database import let_go

from . import lanes


class EmailBackend(smtp.EmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        lane = lanes.current()
        let_go()
        try:
            with lane.stepping_aside() if lane else nullcontext():
                return super().send_messages(email_messages)
        except lanes.Crowded:
            raise TimeoutError("Too many messages are waiting for the mail server.") from None
