from django.urls import path
from django.views.generic import RedirectView

from puzzles.together.rooms.views import entering, hosting, pages

urlpatterns = [
    path("rooms/", entering.index, name="rooms"),
    path("rooms/new/", entering.new, name="room-new"),
    path("rooms/news/<uuid:key>/", pages.news, name="room-news"),
    path("r/", entering.by_code, name="room-code"),
    path("r/<str:code>/", pages.room, name="room"),
    path("r/<str:code>/screen/", pages.room, {"big": True}, name="room-screen"),
    path("r/<str:code>/join/", entering.join, name="room-join"),
    path("r/<str:code>/leave/", entering.leave, name="room-leave"),
    path("r/<str:code>/plan/", hosting.plan, name="room-plan"),
    path("r/<str:code>/start/", hosting.start, name="room-start"),
    path("r/<str:code>/end/", hosting.end, name="room-end"),
    path("r/<str:code>/manage/", hosting.manage, name="room-manage"),
    path("r/<str:code>/results.csv", hosting.results, name="room-results"),
    # For someone who copies the address from the big screen in capitals.
    path("R/", RedirectView.as_view(pattern_name="room-code")),
    path("R/<str:code>/", RedirectView.as_view(pattern_name="room")),
]
