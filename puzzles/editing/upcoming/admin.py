from django.contrib import admin
from django.urls import URLPattern

from lexicon.admin import ReviewerAdmin
from puzzles.core import converters  # noqa: F401
from puzzles.editing.upcoming import views
from puzzles.editing.upcoming.models import ComingDaily


@admin.register(ComingDaily)
class ComingDailyAdmin(ReviewerAdmin[ComingDaily]):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", views.first_game, "changelist"),
            self.route("<series:series>/", views.coming, "game"),
            self.route("<series:series>/<date:day>/show/", views.show, "show"),
            self.route("<series:series>/<date:day>/redeal/", views.redeal, "redeal"),
        ]
