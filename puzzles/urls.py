from django.contrib import admin
from django.urls import include, path
from django.utils.module_loading import module_has_submodule

from puzzles.core.registry import game_apps

handler400 = "puzzles.core.views.errors.bad_request"
handler403 = "puzzles.core.views.errors.forbidden"
handler404 = "puzzles.core.views.errors.not_found"
handler429 = "puzzles.core.views.errors.too_many"

urlpatterns = [
    path("", include("puzzles.core.urls")),
    *(
        path(f"{app.game.slug}/", include(f"{app.name}.urls"))
        for app in game_apps()
        if module_has_submodule(app.module, "urls")
    ),
    # Early, because every open page of a room polls each second.
    path("", include("puzzles.together.rooms.urls")),
    path("", include("puzzles.editing.appeals.urls")),
    path("", include("puzzles.editing.authoring.urls")),
    path("", include("puzzles.editing.embedding.urls")),
    path("", include("puzzles.editing.printing.urls")),
    path("", include("puzzles.progress.collection.urls")),
    path("", include("puzzles.progress.history.urls")),
    path("", include("puzzles.progress.recap.urls")),
    path("", include("puzzles.progress.solver.urls")),
    path("", include("puzzles.teaching.assignments.urls")),
    path("", include("puzzles.teaching.class_rooms.urls")),
    path("", include("puzzles.teaching.classes.urls")),
    path("", include("puzzles.teaching.reports.urls")),
    path("", include("puzzles.teaching.spelling.urls")),
    path("", include("puzzles.together.leaderboards.urls")),
    path("", include("puzzles.together.sharing.urls")),
    path("duels/", include("puzzles.together.duels.urls")),
    path("accounts/", include("puzzles.accounts.urls")),
    path("admin/", admin.site.urls),
]
