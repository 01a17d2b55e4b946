from django.urls import path

from puzzles.games.hive import views

urlpatterns = [path("play/<uuid:key>/hints/", views.hints, name="hive-hints")]
