from django.urls import include, path

from puzzles.accounts import views

urlpatterns = [
    path("", views.preferences, name="preferences"),
    path("overtime/", views.overtime, name="overtime"),
    path("", include("allauth.urls")),
]
