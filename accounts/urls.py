from django.urls import include, path, re_path
from django.views.generic import TemplateView

from . import confirming, providers, views

# reverse() finds this one, so a provider needs to know one address for all languages.
in_no_language = [path("oidc/<str:provider_id>/login/callback/", providers.callback, name="openid_connect_callback")]

urlpatterns = [
    path("", views.overview, name="account_overview"),
    path("delete/", views.delete, name="account_delete"),
    path("deleted/", TemplateView.as_view(template_name="accounts/deleted.html"), name="account_deleted"),
    # These five stand in for allauth's own, at its addresses.
    path("signup/", views.SignupView.as_view(), name="account_signup"),
    path("email/", views.EmailView.as_view(), name="account_email"),
    path("confirm-email/", confirming.check_your_email, name="account_email_verification_sent"),
    re_path(r"^confirm-email/(?P<key>[-:\w]+)/$", views.ConfirmEmailView.as_view(), name="account_confirm_email"),
    *in_no_language,
    path("", include("allauth.urls")),
]
