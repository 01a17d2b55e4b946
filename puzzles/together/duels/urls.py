from django.urls import path

from puzzles.together.duels import views

urlpatterns = [
    path("", views.index, name="duels"),
    path("new/", views.new, name="duel-new"),
    path("<uuid:key>/", views.detail, name="duel"),
    path("<uuid:key>/accept/", views.accept, name="duel-accept"),
    path("<uuid:key>/rematch/", views.rematch, name="duel-rematch"),
    path("<uuid:key>/news/", views.news, name="duel-news"),
]
