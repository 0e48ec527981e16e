"""allauth's forms, where ours must differ."""

from typing import Any

from allauth.account import forms
from allauth.core import context
from django import forms as plain
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from . import sign_ins


class LoginForm(forms.LoginForm):  # type: ignore[misc]
    def visible_fields(self) -> list[plain.BoundField]:
        """accounts/stay.html shows `remember`, on every form that signs in."""
        return [field for field in super().visible_fields() if field.name != "remember"]


class SignupForm(forms.SignupForm):  # type: ignore[misc]
    def validate_unique_email(self, value: str) -> str:
        """That is decided when the account is made."""
        return value


class RequestCodeForm(forms.RequestLoginCodeForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        try:
            return str(super().clean_email())
        except ValidationError:
            raise ValidationError(_("That is too many codes for now. Wait a minute, then ask again.")) from None


class SignInCodeForm(forms.BaseConfirmCodeForm):  # type: ignore[misc]
    def clean_code(self) -> str:
        code = str(super().clean_code())
        if not sign_ins.is_code_current(context.request):
            raise ValidationError(_("That code has ended, since the account’s password or email has changed."))
        return code


class NewPasswordLabels(plain.BaseForm):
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


class EmailForm(plain.Form):
    email = forms.EmailField(required=True)
