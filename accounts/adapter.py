"""Where allauth's ways are bent to ours."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse

logger = logging.getLogger(__name__)


class MailDown(Exception):
    pass


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": "Wrong email or password.",
        "enter_current_password": "That is not your current password.",
        "incorrect_password": "That is not your password.",
        "incorrect_code": "That is not the code that we sent.",
        "email_taken": "That email has an account already. Sign in instead.",
        "too_many_login_attempts": "Too many wrong tries. Wait five minutes, or sign in with an emailed code.",
    }

    def render_mail(self, template_prefix: str, email: str, context: dict[str, Any], headers: Any = None) -> Any:
        message = super().render_mail(template_prefix, email, context, headers)
        if settings.EMAIL_URL:  # On a console, the markup would bury the link.
            paragraphs = [text.strip() for text in message.body.split("\n\n") if text.strip()]
            subject = message.subject.removeprefix(settings.ACCOUNT_EMAIL_SUBJECT_PREFIX)
            parts = {"subject": subject, "paragraphs": paragraphs, "code": context.get("code")}
            message.attach_alternative(render_to_string("accounts/email.html", parts), "text/html")
        return message

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:  # Every SMTP error is one.
            logger.error("Mail could not be sent (%s). Check EMAIL_URL.", type(error).__name__)
            raise MailDown from error

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account_overview")
