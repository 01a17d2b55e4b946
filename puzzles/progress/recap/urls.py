from django.urls import path

from puzzles.progress.recap import views

urlpatterns = [
    path("<game:game>/play/<uuid:key>/words/", views.words, name="review-words"),
    path("<game:game>/play/<uuid:key>/next/", views.next_puzzle, name="next-puzzle"),
]
