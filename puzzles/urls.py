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
    path("", include("puzzles.appeals.urls")),
    path("", include("puzzles.history.urls")),
    path("", include("puzzles.review.urls")),
    path("", include("puzzles.solver.urls")),
    path("", include("puzzles.leaderboards.urls")),
    path("", include("puzzles.sharing.urls")),
    path("duels/", include("puzzles.duels.urls")),
    path("accounts/", include("puzzles.accounts.urls")),
    path("admin/", admin.site.urls),
]
