"""allauth's own pages for providers are left out: they connect an account without a password."""

from django.urls import path

from puzzles.accounts.sso import views
from puzzles.services import PROVIDER_ID

urlpatterns = [
    path("", views.connection, name="sso_connection"),
    path("login/", views.start, name="sso_login"),
    # allauth finds these two by name.
    path("callback/", views.callback, {"provider_id": PROVIDER_ID}, name="openid_connect_callback"),
    path("signup/", views.SSOSignupView.as_view(), name="socialaccount_signup"),
]
