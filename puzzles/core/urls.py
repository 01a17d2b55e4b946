from django.conf import settings
from django.urls import path

from puzzles.accounts.language import set_language
from puzzles.core import converters  # noqa: F401
from puzzles.core.views import answers, clues, moves, pages, puzzles, words

# On a site at /words, a request for /words/hunt/ could be for the game, or for the word's meaning
# from a proxy that strips the path. So there, meanings have another address.
WORDS = "word" if settings.PUBLIC_PATH.split("/")[1:2] == ["words"] else "words"

WEB_APP_FILES = {
    "manifest": ("manifest.webmanifest", "core/manifest.json", "application/manifest+json"),
    "worker": ("worker.js", "core/worker.js", "text/javascript"),
    "offline": ("offline/", "core/offline.html", "text/html"),
    "robots": ("robots.txt", "core/robots.txt", "text/plain"),
}

urlpatterns = [
    path("language/", set_language, name="set_language"),
    path("<game:game>/readout/", moves.readout, name="readout"),
    path("<game:game>/play/<uuid:key>/readout/", moves.readout, name="readout"),
    path("<game:game>/play/<uuid:key>/moves/", moves.moves, name="moves"),
    path("<game:game>/play/<uuid:key>/hints/", clues.panel, name="clues"),
    path("<game:game>/play/<uuid:key>/", puzzles.by_key, name="play"),
    path("<series:series>/daily/", puzzles.daily, name="daily"),
    path("<series:series>/daily/<date:day>/", puzzles.daily, name="dated"),
    path("<series:series>/daily/<date:day>/answers/", answers.answers, name="answers"),
    path("<game:game>/new/", puzzles.new_practice, name="new"),
    path("<game:game>/<slug:mode>/<int:number>/", puzzles.practice, name="practice"),
    path("<game:game>/", pages.game_home, name="game"),
    path(f"{WORDS}/<str:text>/", words.definition, name="word"),
    path("rounds/", pages.all_open_rounds, name="open_rounds"),
    path("logo/<str:name>", pages.logo, name="logo"),
    path("", pages.home, name="home"),
    *(
        path(route, pages.web_app_file, {"template": template, "content_type": kind}, name=name)
        for name, (route, template, kind) in WEB_APP_FILES.items()
    ),
]
