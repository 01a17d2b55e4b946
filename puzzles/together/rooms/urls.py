from django.urls import path
from django.views.generic import RedirectView

from puzzles.accounts.decorators import open_to_pupils
from puzzles.together.rooms.views import entering, hosting, pages, polling

urlpatterns = [
    path("rooms/", entering.index, name="rooms"),
    path("rooms/new/", entering.new, name="room-new"),
    path("rooms/news/<uuid:key>/", polling.poll, name="room-news"),
    path("rooms/news/<uuid:key>/board/<int:number>/", polling.board, name="room-board"),
    path("r/", entering.by_code, name="room-code"),
    path("r/<str:code>/", pages.room, name="room"),
    path("r/<str:code>/screen/", pages.room, {"big": True}, name="room-screen"),
    path("r/<str:code>/join/", entering.join, name="room-join"),
    path("r/<str:code>/waiting/", entering.waiting, name="room-waiting"),
    path("r/<str:code>/leave/", entering.leave, name="room-leave"),
    path("r/<str:code>/plan/", hosting.plan, name="room-plan"),
    path("r/<str:code>/start/", hosting.start, name="room-start"),
    path("r/<str:code>/end/", hosting.end, name="room-end"),
    path("r/<str:code>/manage/", hosting.manage, name="room-manage"),
    path("r/<str:code>/rounds/<int:number>/", pages.finished_round, name="room-round"),
    path("r/<str:code>/rounds/<int:number>/count/", hosting.count_round, name="room-count-round"),
    path("r/<str:code>/results.xlsx", hosting.results, {"ending": "xlsx"}, name="room-results"),
    path("r/<str:code>/results.csv", hosting.results, {"ending": "csv"}, name="room-results-csv"),
    # For someone who copies the address from the big screen in capitals.
    path("R/", open_to_pupils(RedirectView.as_view(pattern_name="room-code"))),
    path("R/<str:code>/", open_to_pupils(RedirectView.as_view(pattern_name="room"))),
]
