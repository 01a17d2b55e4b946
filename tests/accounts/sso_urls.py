"""The addresses of a site that started with single sign-on."""

from django.urls import include, path

from puzzles import urls

urlpatterns = [*urls.urlpatterns, path("accounts/sso/", include("puzzles.accounts.sso.urls"))]
handler403 = urls.handler403
