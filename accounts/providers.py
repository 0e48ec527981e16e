"""Signing in through an OpenID provider, which may be down or may be no provider at all."""

from typing import Any

import requests
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.providers.openid_connect import views
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language

from frontend import prefixes

from . import ownership

_NEEDED = {"issuer", "authorization_endpoint", "token_endpoint", "userinfo_endpoint", "jwks_uri"}


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def get_requests_session(self) -> requests.Session:
        session: requests.Session = super().get_requests_session()
        session.hooks["response"].append(_require_whole_configuration)
        return session

    def generate_state_param(self, state: dict[str, Any]) -> str:
        """The provider hands it back, and so `callback` learns the language that the sign-in began in."""
        return f"{get_language()}.{super().generate_state_param(state)}"

    def pre_social_login(self, request: HttpRequest, sociallogin: Any) -> None:
        if not sociallogin.is_existing and request.user.is_anonymous:
            for address in sociallogin.email_addresses:
                ownership.drop_changes_to(address.email)


def callback(request: HttpRequest, provider_id: str) -> HttpResponse:
    language = request.GET.get("state", "").partition(".")[0]
    if language in prefixes.codes() and language != get_language():
        return redirect(prefixes.twin(request.get_full_path(), language))
    response: HttpResponse = views.callback(request, provider_id)
    return response


def _require_whole_configuration(response: requests.Response, **options: Any) -> None:
    if response.status_code == 200 and response.url.endswith("/openid-configuration"):
        configuration = response.json()
        if not (isinstance(configuration, dict) and configuration.keys() >= _NEEDED):
            raise requests.RequestException(f"{response.url} must name {', '.join(sorted(_NEEDED))}.")
