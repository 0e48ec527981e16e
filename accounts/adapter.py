"""Where allauth's ways are bent to ours."""

import logging
from contextlib import suppress
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _

from frontend.senders import address_in

from . import language, mail, ownership, sign_ins
from .mail import MailDown
from .models import User

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": _("Wrong email or password."),
        "enter_current_password": _("That is not your current password."),
        "incorrect_password": _("That is not your password."),
        "incorrect_code": _("That is not the code that we sent."),
        "duplicate_email": _("This account has that email already."),
        "email_taken": _("That email has an account already. Sign in instead."),
        "too_many_login_attempts": _("Too many wrong tries. Wait five minutes, then try again."),
    }

    def render_mail(self, template_prefix: str, email: str, context: dict[str, Any], headers: Any = None) -> Any:
        message = super().render_mail(template_prefix, email, context, headers)
        if settings.EMAIL_URL:  # On a console, the markup would bury the link.
            paragraphs = [text.strip() for text in message.body.split("\n\n") if text.strip()]
            subject = message.subject.removeprefix(settings.ACCOUNT_EMAIL_SUBJECT_PREFIX)
            parts = {"subject": subject, "paragraphs": paragraphs, "code": context.get("code")}
            if settings.SITE_LOGO and (request := context.get("request") or self.request):
                parts["logo"] = request.build_absolute_uri(reverse("favicon"))
            message.attach_alternative(render_to_string("accounts/email.html", parts), "text/html")
        return message

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        if not mail.can_send():
            raise MailDown
        if template_prefix == "account/email/login_code":
            sign_ins.note_code(self.request, ownership.holder_of(email))
        theirs = language.of_mail(email, context.get("user"))
        try:
            with translation.override(theirs):
                super().send_mail(template_prefix, email, language.with_links_in(theirs, context))
        except OSError as error:  # Every SMTP error is one.
            logger.error("Mail could not be sent (%s). Check EMAIL_URL.", type(error).__name__)
            raise MailDown from error

    def send_notification_mail(
        self, template_prefix: str, user: User, context: dict[str, Any] | None = None, email: str | None = None
    ) -> None:
        """The change has been made by now, so a notice that fails must not make it look undone."""
        reset_url = self.request.build_absolute_uri(reverse("account_reset_password"))
        with suppress(MailDown):
            super().send_notification_mail(template_prefix, user, {"reset_url": reset_url, **(context or {})}, email)

    def set_password(self, user: User, password: str) -> None:
        """Two requests that set the same password must agree on its hash, or one of them is signed out."""
        account = User.objects.filter(pk=user.pk)
        account.filter(password=user.password).update(password=make_password(password))
        user.refresh_from_db(fields=["password"])
        if not user.check_password(password):
            user.set_password(password)
            account.update(password=user.password)

    def is_reauthentication_required(self, **app: Any) -> bool:
        return not sign_ins.is_fresh(self.request.session)

    def get_reauthentication_methods(self, user: User) -> list[dict[str, Any]]:
        methods = super().get_reauthentication_methods(user)
        return [method for method in methods if mail.can_send() or method["id"] != "reauthenticate_by_code"]

    def get_client_ip(self, request: HttpRequest) -> str:
        return address_in(request.META)

    def get_login_stages(self) -> list[str]:
        return ["allauth.account.stages.LoginByCodeStage", "accounts.confirming.ConfirmationStage"]

    def post_login(self, request: HttpRequest, user: User, **login: Any) -> HttpResponse:
        response: HttpResponse = super().post_login(request, user, **login)
        if sign_ins.has_news(request):  # Public pages show no messages, so stop at one that does.
            return redirect(f"{reverse('account_overview')}?{urlencode({'next': response['Location']})}")
        return response

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account_overview")
