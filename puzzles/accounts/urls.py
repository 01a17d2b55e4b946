from django.urls import include, path

from puzzles.accounts import views

urlpatterns = [
    path("", views.preferences, name="preferences"),
    path("", include("allauth.urls")),
]
