from django.urls import include, path

from puzzles.accounts import views

urlpatterns = [
    path("", views.preferences, name="preferences"),
    path("overtime/", views.overtime, name="overtime"),
    path("download/", views.download, name="download_data"),
    path("delete/", views.delete, name="delete_account"),
    # Takes the place of allauth's page at the same address.
    path("email/", views.email, name="account_email"),
    path("", include("allauth.urls")),
]
