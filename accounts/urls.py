from allauth.account import views as allauth
from allauth.socialaccount import views as allauth_providers
from django.urls import include, path
from django.views.generic import TemplateView

from frontend.limits import limited

from . import confirming, providers, views
from .freshness import fresh_only

# reverse() finds this one, so a provider needs to know one address for all languages.
in_no_language = limited(
    path("oidc/<str:provider_id>/login/callback/", providers.callback, name="openid_connect_callback"),
    lane="providers",
    rate="pages",
)

# allauth counts its forms too, by ACCOUNT_RATE_LIMITS.
urlpatterns = [
    *in_no_language,
    *limited(
        path("oidc/<str:provider_id>/login/", providers.login, name="openid_connect_login"),
        lane="providers",
        rate="pages",
    ),
    *limited(
        path("", views.overview, name="account_overview"),
        path("delete/", views.delete, name="account_delete"),
        path("deleted/", TemplateView.as_view(template_name="accounts/deleted.html"), name="account_deleted"),
        # These stand in for allauth's own, at its addresses.
        path("signup/", views.SignupView.as_view(), name="account_signup"),
        path("email/", views.email, name="account_email"),
        path("confirm-email/", confirming.enter_code, name="account_email_verification_sent"),
        # No link confirms an address, since the owner may follow a stranger's.
        path("confirm-email/<key>/", confirming.enter_code_instead),
        path("password/set/", fresh_only(allauth.password_set), name="account_set_password"),
        path("3rdparty/", fresh_only(allauth_providers.connections), name="socialaccount_connections"),
        path("3rdparty/signup/", providers.SignupView.as_view(), name="socialaccount_signup"),
        path("", include("allauth.urls")),
        lane="forms",
        rate="pages",
    ),
]
