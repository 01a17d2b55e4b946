from django.urls import path

from puzzles.core import converters  # noqa: F401
from puzzles.editing.printing import views

SVG = {"svg": True}

urlpatterns = [
    path("print/booklet/", views.booklet, name="booklet"),
    path("<series:series>/daily/print/", views.daily_sheet, name="print-daily"),
    path("<game:game>/play/<uuid:key>/print/", views.sheet, name="print"),
    path("<game:game>/play/<uuid:key>/print/key/", views.answer_key, name="print-key"),
    path("<game:game>/play/<uuid:key>/board.svg", views.sheet, SVG, name="board-svg"),
    path("<game:game>/play/<uuid:key>/solution.svg", views.answer_key, SVG, name="solution-svg"),
]
