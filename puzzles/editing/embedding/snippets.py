"""The line of HTML that puts a puzzle on another site's page."""

from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import escape

from puzzles.core.links import link_to_share
from puzzles.core.registry import Series
from puzzles.editing.authoring.models import AuthoredPuzzle

# In pixels. Every game fits this in a column of 300, under a few lines of note.
HEIGHT = 680
# The max-height holds only in a window of under 320 px, as at 400% zoom, where the game must fit.
IFRAME = (
    '<iframe src="{}" title="{}" width="100%" height="{}" '
    'style="border:0;max-height:max(100vh,99*(100vh - 320px))" loading="lazy" '
    'allow="clipboard-write; web-share"></iframe>'
)


@dataclass(frozen=True)
class Snippet:
    request: HttpRequest
    title: str
    path: str
    height = HEIGHT

    @property
    def url(self) -> str:
        return link_to_share(self.request, self.path).url

    @property
    def html(self) -> str:
        return IFRAME.format(escape(self.url), escape(self.title), self.height)

    @property
    def sites(self) -> tuple[str, ...]:
        return settings.EMBED_ORIGINS

    @property
    def is_mixed_content(self) -> bool:
        """A page that is served over HTTPS shows no frame that is not."""
        return self.url.startswith("http:") and any(s.startswith("https:") for s in self.sites)


def daily_snippet(request: HttpRequest, series: Series, page: str = "") -> Snippet:
    path = reverse("embed", args=[series], query={"page": page} if page else None)
    return Snippet(request, str(series.title), path)


def authored_snippet(request: HttpRequest, authored: AuthoredPuzzle, page: str = "") -> Snippet:
    path = reverse("embed-authored", args=[authored.code], query={"page": page} if page else None)
    return Snippet(request, authored.full_title, path)
