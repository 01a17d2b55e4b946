from django.contrib import admin
from django.urls import URLPattern

from lexicon.admin import ReviewerAdmin
from puzzles.editing.readership.models import DayTotal, WordCounts
from puzzles.editing.readership.views import difficulty, readers


@admin.register(DayTotal)
class ReadershipAdmin(ReviewerAdmin[DayTotal]):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", readers.readers, "changelist"),
            self.route("readership.xlsx", readers.download, "download"),
        ]


@admin.register(WordCounts)
class DifficultyAdmin(ReviewerAdmin[WordCounts]):
    def get_urls(self) -> list[URLPattern]:
        return [self.route("", difficulty.difficulty, "changelist")]
