"""Links that choose a new password. They are mailed, or handed out by an administrator."""

from allauth.account.adapter import get_adapter
from allauth.account.utils import user_pk_to_url_str
from django.contrib.auth.tokens import PasswordResetTokenGenerator

from .models import User


class ResetTokens(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: User, timestamp: int) -> str:
        return super()._make_hash_value(user, timestamp) + user.stamp


def link_for(user: User) -> str:
    key = f"{user_pk_to_url_str(user)}-{ResetTokens().make_token(user)}"
    return str(get_adapter().get_reset_password_from_key_url(key))
