from django.urls import path

from puzzles.games.chute import views

urlpatterns = [
    path("play/<uuid:key>/advice/", views.advice, name="chute-advice"),
    path("play/<uuid:key>/way-out/", views.solution, name="chute-solution"),
]
