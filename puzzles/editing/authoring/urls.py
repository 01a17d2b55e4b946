from django.urls import include, path

from puzzles.editing.authoring.views import changes, making, players, results

own_puzzle = [
    path("", making.own_puzzle, name="own-puzzle"),
    path("screen/", making.big_screen, name="own-puzzle-screen"),
    path("words/", changes.change_words, name="own-puzzle-words"),
    path("layout/", changes.change_layout, name="own-puzzle-layout"),
    path("answers/", changes.change_answers, name="own-puzzle-answers"),
    path("text/", changes.change_text, name="own-puzzle-text"),
    path("copy/", changes.copy, name="own-puzzle-copy"),
    path("delete/", changes.delete, name="own-puzzle-delete"),
    path("results/", results.results, name="own-puzzle-results"),
    path("results.xlsx", results.download, {"extension": "xlsx"}, name="own-puzzle-xlsx"),
    path("results.csv", results.download, {"extension": "csv"}, name="own-puzzle-csv"),
]

urlpatterns = [
    path("make/", making.index, name="make"),
    path("make/new/", making.create, name="make-new"),
    path("make/preview/", making.preview, name="make-preview"),
    path("make/<slug:code>/", include(own_puzzle)),
    path("p/<slug:code>/", players.invitation, name="authored"),
    path("p/<slug:code>/play/", players.play, name="authored-play"),
    path("p/<slug:code>/hand-over/", players.hand_over, name="authored-hand-over"),
    path("p/<slug:code>/come-back/", players.come_back, name="authored-come-back"),
]
