"""Signing in through an OpenID provider, which may be down or may be no provider at all."""

from typing import Any

import requests
from allauth.account.adapter import get_adapter
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount import views as provider_views
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialApp
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from allauth.socialaccount.providers.openid_connect import views
from django.contrib import messages
from django.contrib.auth import logout
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from frontend import prefixes

from . import freshness, ownership, sign_ups
from .claims import Claim
from .forms import EmailForm

_NEEDED = {"issuer", "authorization_endpoint", "token_endpoint", "jwks_uri"}


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def get_requests_session(self) -> requests.Session:
        session: requests.Session = super().get_requests_session()
        session.hooks["response"].append(_require_whole_configuration)
        return session

    def generate_state_param(self, state: dict[str, Any]) -> str:
        """The provider hands it back, and so `callback` learns the language that the sign-in began in."""
        return f"{get_language()}.{super().generate_state_param(state)}"

    def pre_social_login(self, request: HttpRequest, sociallogin: Any) -> None:
        if sociallogin.state.get("process") == "connect":
            if request.user.is_authenticated and (asking := _ask_before_adding(request)):
                raise ImmediateHttpResponse(asking)
        elif not sociallogin.is_existing and (response := _sign_up(request, sociallogin)):
            raise ImmediateHttpResponse(response)


class SignupView(provider_views.SignupView):  # type: ignore[misc]
    """Asks for an email, when the provider gave none."""

    def get_form(self, form_class: Any = None) -> EmailForm:
        return EmailForm(self.request.POST if self.request.method == "POST" else None)

    def form_valid(self, form: EmailForm) -> Any:
        try:
            return sign_ups.begin(self.request, _claim(self.request, self.sociallogin, form.cleaned_data["email"]))
        except ownership.Taken:
            form.add_error("email", get_adapter().validation_error("email_taken"))
            return self.form_invalid(form)


class _OpenID(views.OpenIDConnectOAuth2Adapter):  # type: ignore[misc]
    """A provider need not have a userinfo endpoint. Its ID token then says who the player is."""

    def complete_login(self, request: HttpRequest, app: Any, token: Any, **reply: Any) -> Any:
        has_userinfo = "userinfo_endpoint" in self.openid_config
        if not (has_userinfo or reply["response"].get("id_token")):
            raise requests.RequestException("The provider has no userinfo_endpoint, and gave no id_token.")
        app.settings = app.settings | {"fetch_userinfo": has_userinfo}
        return super().complete_login(request, app, token, **reply)


def login(request: HttpRequest, provider_id: str) -> HttpResponse:
    is_adding = request.user.is_authenticated and "connect" in (request.GET.get("process"), request.POST.get("process"))
    return (is_adding and _ask_before_adding(request)) or views.login(request, provider_id)


def callback(request: HttpRequest, provider_id: str) -> HttpResponse:
    language = request.GET.get("state", "").partition(".")[0]
    if language in prefixes.codes() and language != get_language():
        return redirect(prefixes.twin(request.get_full_path(), language))
    try:
        response: HttpResponse = OAuth2CallbackView.adapter_view(_OpenID(request, provider_id))(request)
    except SocialApp.DoesNotExist:
        raise Http404 from None
    return response


def _ask_before_adding(request: HttpRequest) -> HttpResponse | None:
    return freshness.ask_again(request, reverse("socialaccount_connections"))


def _sign_up(request: HttpRequest, sociallogin: Any) -> HttpResponse | None:
    """A provider's word that it has verified the address stands in for our code. With no address, allauth asks."""
    given = next(iter(sociallogin.email_addresses), None)
    if not (given and EmailForm({"email": given.email}).is_valid()):
        return None
    if request.user.is_authenticated:
        logout(request)
    try:
        return sign_ups.begin(request, _claim(request, sociallogin, given.email), is_proven=given.verified)
    except ownership.Taken:
        text = _("%(email)s has an account already. Sign in to it, and then add %(provider)s on its page.")
        messages.info(request, text % {"email": given.email, "provider": sociallogin.provider.name})
        return redirect("account_login")


def _claim(request: HttpRequest, sociallogin: Any, email: str) -> Claim:
    provider = {name: getattr(sociallogin.account, name) for name in ("provider", "uid", "extra_data")}
    return Claim(email.strip().lower(), sociallogin.get_redirect_url(request), provider=provider)


def _require_whole_configuration(response: requests.Response, **options: Any) -> None:
    if response.status_code == 200 and response.url.endswith("/openid-configuration"):
        configuration = response.json()
        if not (isinstance(configuration, dict) and configuration.keys() >= _NEEDED):
            raise requests.RequestException(f"{response.url} must name {', '.join(sorted(_NEEDED))}.")
