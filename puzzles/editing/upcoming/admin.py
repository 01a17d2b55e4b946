from django.contrib import admin
from django.urls import URLPattern

from lexicon.admin import ReviewerAdmin
from puzzles.core import converters  # noqa: F401
from puzzles.editing.authoring.models import AuthoredDaily
from puzzles.editing.upcoming.models import ComingDaily
from puzzles.editing.upcoming.views import authored, day, pages, week

DAY = "<series:series>/<date:day>/"


@admin.register(ComingDaily)
class ComingDailyAdmin(ReviewerAdmin[ComingDaily]):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", week.week, "changelist"),
            self.route("<series:series>/", week.week, "game"),
            self.route(DAY, day.day_page, "day"),
            self.route(f"{DAY}show/", week.show, "show"),
            self.route(f"{DAY}redeal/", day.redeal, "redeal"),
            self.route(f"{DAY}words/", pages.words, "words"),
            self.route(f"{DAY}print/", pages.paper, "print"),
            self.route(f"{DAY}board.svg", pages.board, "board"),
            self.route(f"{DAY}solution.svg", pages.solution, "solution"),
        ]


@admin.register(AuthoredDaily)
class AuthoredDailyAdmin(ReviewerAdmin[AuthoredDaily]):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", authored.coming, "changelist"),
            self.route("<slug:code>/withdraw/", authored.withdraw, "withdraw"),
        ]
