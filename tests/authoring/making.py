"""Makes and joins puzzles through the views."""

from django.urls import reverse

from puzzles.editing.authoring.models import AuthoredPuzzle
from tests.playing import Browser


def post_words(author, words, game="scramble", **fields):
    return author.post(reverse("make-new"), {"words": words, "game": game, **fields})


def make(author, words="apple, table, Priya", game="scramble", **fields):
    response = post_words(author, words, game, **fields)
    assert response.status_code == 302, response.context["form"].errors
    return AuthoredPuzzle.objects.select_related("puzzle").latest("pk")


def own(authored, page=""):
    """The address of its author's page, or of one beneath that."""
    return reverse(f"own-puzzle-{page}" if page else "own-puzzle", args=[authored.code])


def play_address(authored):
    return reverse("authored-play", args=[authored.code])


def join(authored, nickname="Sam", browser=None):
    browser = browser or Browser()
    browser.get(authored.get_absolute_url())
    response = browser.post(authored.get_absolute_url(), {"nickname": nickname})
    assert response.url == play_address(authored)
    return browser.open(response.url)


def afresh(authored):
    return AuthoredPuzzle.objects.select_related("puzzle").get(pk=authored.pk)


def set_as_daily(reviewer, authored, day):
    address = reverse("admin:authoring_authoreddaily_changelist")
    link = f"https://words.example{authored.get_absolute_url()}"
    return reviewer.post(address, {"link": link, "day": day}, follow=True)
