"""allauth's forms, except that an address which an account only wants to move to does not name that account."""

from typing import Any

from allauth.account import forms
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from allauth.socialaccount import forms as provider_forms
from django.core.exceptions import ValidationError
from django.db import transaction
from django.forms import BaseForm
from django.http import HttpRequest
from django.utils.translation import gettext as _

from . import confirming, ownership
from .models import User


class NewAccountForm(forms.BaseSignupForm):  # type: ignore[misc]
    def validate_unique_email(self, value: str) -> str:
        if User.objects.filter(email=value.lower()).exists():
            return str(super().validate_unique_email(value))
        self.account_already_exists = False
        return value

    def try_save(self, request: HttpRequest) -> Any:
        if self.account_already_exists:  # This sends mail, which no transaction should wait for.
            return super().try_save(request)
        with transaction.atomic():
            ownership.drop_changes_to(self.cleaned_data["email"])
            return super().try_save(request)


class SignupForm(forms.SignupForm, NewAccountForm):  # type: ignore[misc]
    pass


class ProviderSignupForm(NewAccountForm, provider_forms.SignupForm):  # type: ignore[misc]
    pass


class RequestCodeForm(forms.RequestLoginCodeForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        try:
            email = str(super().clean_email())
        except ValidationError:
            raise ValidationError(_("That is too many codes for now. Wait a minute, then ask again.")) from None
        self._user = User.objects.filter(email=email.lower(), is_active=True).first()
        return email


class ResetPasswordForm(forms.ResetPasswordForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        email = str(super().clean_email())
        self.users = list(User.objects.filter(email=email.lower(), is_active=True))
        return email


class NewPasswordLabels(BaseForm):
    """allauth writes these in title case."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        labels = {
            "oldpassword": _("Current password"),
            "password1": _("New password"),
            "password2": _("New password (again)"),
        }
        for name, field in self.fields.items():
            field.label = labels[name]


class NewPasswordForm(NewPasswordLabels, forms.ResetPasswordKeyForm):  # type: ignore[misc]
    pass


class ChangePasswordForm(NewPasswordLabels, forms.ChangePasswordForm):  # type: ignore[misc]
    pass


class ChangeEmailForm(forms.AddEmailForm):  # type: ignore[misc]
    """A confirmed address stays until the new one is confirmed. Any other gives way at once: it may be a typo."""

    def clean_email(self) -> str:
        email = str(super().clean_email())
        if not ownership.is_confirmed(self.user) and ownership.is_anothers(email, self.user):
            raise ValidationError(_("Another account has that email."))
        return email

    def save(self, request: HttpRequest) -> EmailAddress:
        old, new = self.user.email, self.cleaned_data["email"]
        if ownership.is_confirmed(self.user):
            address = EmailAddress.objects.add_new_email(request, self.user, new, send_verification=False)
        else:
            address = ownership.set_address(self.user, new, confirmed=False)
            # The old address may be a stranger's, so it does not learn the new one.
            get_adapter().send_notification_mail("account/email/email_changed", self.user, email=old)
        confirming.send_link(request, address)
        return address
