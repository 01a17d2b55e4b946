from allauth.account.urls import urlpatterns as allauth_pages
from django.conf import settings
from django.urls import URLPattern, include, path

from puzzles.accounts import adoption, views
from puzzles.accounts.decorators import needs_passwords

# Every other page of allauth's is for passwords, and so is any that a later release adds.
OPEN_PAGES = {"account_logout", "account_inactive"}

urlpatterns = [
    path("", views.preferences, name="preferences"),
    path("overtime/", views.overtime, name="overtime"),
    path("large-tiles/", views.large_tiles, name="large_tiles"),
    path("guest/", adoption.answer, name="adopt_guest"),
    path("download/", views.download, name="download_data"),
    path("delete/", views.delete, name="delete_account"),
    # These take the place of allauth's pages at the same addresses.
    path("login/", views.login, name="account_login"),
    path("email/", views.email, name="account_email"),
    path("password/set/", views.set_password, name="account_set_password"),
    *(
        page
        if page.name in OPEN_PAGES
        else URLPattern(page.pattern, needs_passwords(page.callback), name=page.name)
        for page in allauth_pages
    ),
]
if settings.OIDC:
    urlpatterns.append(path("sso/", include("puzzles.accounts.sso.urls")))
