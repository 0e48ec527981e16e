from django.urls import include, path, re_path
from django.views.generic import TemplateView

from . import confirming, views

urlpatterns = [
    path("", views.overview, name="account_overview"),
    path("delete/", views.delete, name="account_delete"),
    path("deleted/", TemplateView.as_view(template_name="accounts/deleted.html"), name="account_deleted"),
    # These four stand in for allauth's own, at its addresses.
    path("signup/", views.SignupView.as_view(), name="account_signup"),
    path("email/", views.EmailView.as_view(), name="account_email"),
    path("confirm-email/", confirming.check_your_email, name="account_email_verification_sent"),
    re_path(r"^confirm-email/(?P<key>[-:\w]+)/$", views.ConfirmEmailView.as_view(), name="account_confirm_email"),
    path("", include("allauth.urls")),
]
