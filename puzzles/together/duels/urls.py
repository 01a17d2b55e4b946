from django.urls import path

from puzzles.together.duels import views

urlpatterns = [
    path("", views.index, name="duels"),
    path("new/", views.new, name="duel-new"),
    path("<uuid:key>/", views.detail, name="duel"),
    path("<uuid:key>/accept/", views.accept, name="duel-accept"),
    path("<uuid:key>/rematch/", views.rematch, name="duel-rematch"),
    path("<uuid:key>/cancel/", views.cancel, name="duel-cancel"),
    path("<uuid:key>/free/", views.free_seat, name="duel-free"),
    path("<uuid:key>/nickname/", views.nickname, name="duel-nickname"),
    path("<uuid:key>/news/", views.news, name="duel-news"),
]
