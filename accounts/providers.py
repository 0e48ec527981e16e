"""Signing in through an OpenID provider, which may be down or may be no provider at all."""

from typing import Any

import requests
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from django.http import HttpRequest

from . import ownership

_NEEDED = {"issuer", "authorization_endpoint", "token_endpoint", "userinfo_endpoint", "jwks_uri"}


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def get_requests_session(self) -> requests.Session:
        session: requests.Session = super().get_requests_session()
        session.hooks["response"].append(_require_whole_configuration)
        return session

    def pre_social_login(self, request: HttpRequest, sociallogin: Any) -> None:
        if not sociallogin.is_existing and request.user.is_anonymous:
            for address in sociallogin.email_addresses:
                ownership.drop_changes_to(address.email)


def _require_whole_configuration(response: requests.Response, **options: Any) -> None:
    if response.status_code == 200 and response.url.endswith("/openid-configuration"):
        configuration = response.json()
        if not (isinstance(configuration, dict) and configuration.keys() >= _NEEDED):
            raise requests.RequestException(f"{response.url} must name {', '.join(sorted(_NEEDED))}.")
