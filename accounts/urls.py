from django.urls import include, path
from django.views.generic import TemplateView

from . import views

urlpatterns = [
    path("", views.overview, name="account_overview"),
    path("delete/", views.delete, name="account_delete"),
    path("deleted/", TemplateView.as_view(template_name="accounts/deleted.html"), name="account_deleted"),
    path("", include("allauth.urls")),
]
