from django.urls import path

from puzzles.core import converters  # noqa: F401
from puzzles.together.leaderboards.views import boards, groups, profiles

urlpatterns = [
    path("leaderboards/", boards.index, name="leaderboards"),
    path("leaderboards/name/", profiles.opt_in, name="opt-in"),
    path("leaderboards/leave/", profiles.opt_out, name="opt-out"),
    path("leaderboards/<series:series>/", boards.board, name="leaderboard"),
    path("leaderboards/<series:series>/<date:day>/", boards.board, name="leaderboard"),
    path("groups/", groups.index, name="groups"),
    path("groups/invitation/<uuid:invitation>/", groups.invitation, name="group-invitation"),
    path("groups/invitation/<uuid:invitation>/join/", groups.join, name="group-join"),
    path("groups/<uuid:key>/", groups.detail, name="group"),
    path("groups/<uuid:key>/leave/", groups.leave, name="group-leave"),
    path("groups/<uuid:key>/renew/", groups.renew, name="group-renew"),
    path("groups/<uuid:key>/remove/<int:member>/", groups.remove, name="group-remove"),
    path("groups/<uuid:key>/<series:series>/", boards.board, name="leaderboard"),
    path("groups/<uuid:key>/<series:series>/<date:day>/", boards.board, name="leaderboard"),
]
