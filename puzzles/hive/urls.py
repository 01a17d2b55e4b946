from django.urls import path

from puzzles.hive import views

urlpatterns = [path("play/<uuid:key>/hints/", views.hints, name="hive-hints")]
