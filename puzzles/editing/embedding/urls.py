from django.contrib import admin
from django.urls import path

from puzzles.core import converters  # noqa: F401
from puzzles.editing.embedding.views import desk, frames, transfer

urlpatterns = [
    path("embed/p/<slug:code>/", frames.authored, name="embed-authored"),
    # Any name, so that a frame can say why it has no puzzle.
    path("embed/<path:name>/", frames.daily, name="embed"),
    path("keep/<game:game>/<uuid:key>/", transfer.keep, name="keep-round"),
    path("admin/embed/", admin.site.admin_view(desk.embed), name="embed-desk"),
]
