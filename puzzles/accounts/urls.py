from django.conf import settings
from django.urls import include, path

from puzzles.accounts import views

urlpatterns = [
    path("", views.preferences, name="preferences"),
    path("overtime/", views.overtime, name="overtime"),
    path("download/", views.download, name="download_data"),
    path("delete/", views.delete, name="delete_account"),
    # These take the place of allauth's pages at the same addresses.
    path("email/", views.email, name="account_email"),
    path("password/set/", views.set_password, name="account_set_password"),
    path("", include("allauth.account.urls")),
]
if settings.OIDC:
    urlpatterns.append(path("sso/", include("puzzles.accounts.sso.urls")))
