from django.urls import path

from puzzles.core import converters  # noqa: F401
from puzzles.together.sharing import views

urlpatterns = [
    path("<game:game>/play/<uuid:key>/share/", views.share, name="share"),
    path("daily/<date:day>/", views.dailies_of, name="day"),
]
