"""Visits the pages in a language that puts brackets round whatever went through a catalogue."""

import re
from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.contrib import admin
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone
from django.utils.translation.trans_real import CONTEXT_SEPARATOR, DjangoTranslation

from lexicon.models import Change
from puzzles.core.registry import games
from puzzles.operations.models import DailyJob
from puzzles.together.leaderboards.models import Group, Profile
from tests.duels import duelling
from tests.upcoming.steps import TOMORROW, address, show

BRACKETED = re.compile("⟦[^⟦⟧]*⟧")
SPOKEN = ("alt", "aria-label", "data-empty", "data-problem", "data-rank", "placeholder", "title")
# Names, addresses, and played words or letters in capitals.
NOT_WORDING = re.compile(r"Letterloft|alice|bob|http\S+|\b[A-Z]+\b|\b\w\b")
GEOMETRY = ("x", "y", "cx", "cy", "r", "x1", "x2", "y1", "y2", "width", "height", "value", "max")


@pytest.fixture
def reader(alice, source, settings, monkeypatch):
    """Alice, reading an English site in French. Text that no catalogue has is left bare."""

    def bracket(catalogue, key, english):
        context, _, text = key.rpartition(CONTEXT_SEPARATOR)
        known = source.get(text, context or None) or any(
            catalogue._catalog.get(each) for each in (key, (key, 0))
        )
        english = english.rpartition(CONTEXT_SEPARATOR)[2]
        return f"⟦{english}⟧" if known else english

    monkeypatch.setattr(DjangoTranslation, "gettext", lambda self, key: bracket(self, key, key))
    monkeypatch.setattr(
        DjangoTranslation,
        "ngettext",
        lambda self, one, many, count: bracket(self, one, one if count == 1 else many),
    )
    alice.cookies[settings.LANGUAGE_COOKIE_NAME] = "fr"
    return alice


def faults(response):
    assert "⟦" in response.text
    page = BeautifulSoup(f"<div>{response.text}</div>", "html.parser")
    numbers = [each.get(name, "") for each in page.find_all() for name in GEOMETRY]
    found = {number for number in numbers if re.fullmatch(r"\d+[,\s]\d+%?", number)}
    for other in page.select("body [lang], div > * [lang]:not(html), #id_time_zone option"):
        other.clear()
    # Django does not translate the `alt` of its own icons.
    for icon in page.select("img[src*='admin/img/']"):
        icon.decompose()
    spoken = [each.get(name, "") for each in page.find_all() for name in SPOKEN]
    spoken += [each.get("value", "") for each in page.select("input[type=submit]")]
    for text in [page.get_text(" "), *spoken]:
        while BRACKETED.search(text):
            text = BRACKETED.sub(" ", text)
        found.update(re.findall(r"[^\W\d_]+", NOT_WORDING.sub(" ", text)))
    found.update(re.findall(r"⟦[^⟧]*(\d{4}-\d\d-\d\d)", " ".join(page.stripped_strings)))
    return {f"{response.request['PATH_INFO']}: {each}" for each in found}


def crawl(browser, *addresses):
    pages = [browser.get(each, follow=True) for each in addresses]
    assert [page.status_code for page in pages] == [200] * len(pages)
    return set().union(*map(faults, pages))


@pytest.mark.parametrize("slug", games())
def test_a_game_from_its_page_to_its_stats(reader, slug):
    table = reader.open(f"/{slug}/daily/")
    replies = [table.page, table.start(), table.play("zzzz"), table.win(), table.end()]
    found = set().union(*map(faults, replies))
    pages = [f"/{slug}/", f"/{slug}/archive/", f"/leaderboards/{slug}/", "/stats/?charts=on", "/"]
    assert ", ".join(sorted(found | crawl(reader, *pages))) == ""


def test_the_pages_around_the_games(reader, bob):
    duel = duelling.challenge(bob)
    found = crawl(reader, duel.get_absolute_url()) | faults(reader.get("/no-such-page/"))
    for too_early in ("/hive/daily/1999-01-01/", "/hive/archive/?month=1999-01"):
        found |= faults(reader.get(too_early))
    duelling.accept(reader, duel)
    duelling.play(bob, duel, 2)
    words = duelling.play(reader, duel, 3)
    found |= crawl(
        reader,
        *(duel.get_absolute_url(), duel.puzzle.get_absolute_url(), f"/words/{words[0]}/"),
        *("/duels/", "/groups/", "/appeals/", "/offline/", "/wheel/solver/"),
        *("/hive/solver/?letters=abc&centre=a", "/accounts/", "/accounts/delete/"),
        *("/accounts/email/", "/accounts/password/change/", "/accounts/logout/"),
    )
    # A title cannot say that part of it is in another language.
    found.discard(f"/words/{words[0]}/: {words[0].capitalize()}")
    assert ", ".join(sorted(found)) == ""


@pytest.fixture
def administrator(reader):
    User.objects.filter(pk=reader.user.pk).update(is_staff=True, is_superuser=True)
    return reader


def unexpected(found, typed):
    """Leaves out the words that the test itself typed."""
    return ", ".join(sorted(each for each in found if each.split()[-1] not in typed.split()))


def test_every_list_in_the_admin(administrator, settings):
    settings.HOUSEKEEPING, settings.BACKUP_DIR = True, "/B"
    DailyJob.objects.create(name="backup", done_at=timezone.now() - timedelta(days=3))
    DailyJob.objects.create(name="cleanup", error="X")
    table = administrator.open("/chute/daily/")
    table.start()
    table.end()
    Profile.objects.create(player=administrator.player, name="alice")
    group = Group.objects.create(name="bob")
    labels = [model._meta.label_lower.replace(".", "_") for model in admin.site._registry]
    found = crawl(
        administrator,
        "/admin/",
        *(reverse(f"admin:{label}_changelist") for label in labels if label != "lexicon_word"),
        f"/admin/core/round/{table.round.pk}/change/",
        f"/admin/leaderboards/group/{group.pk}/delete/",
        f"/admin/auth/user/{administrator.user.pk}/reset-link/",
    )
    assert unexpected(found, "Word reviewers end start") == ""


def test_a_day_at_the_editors_desk(administrator):
    daily = show(administrator, "wheel", TOMORROW)
    day, words = (faults(administrator.get(address(daily, page))) for page in ("", "words/"))
    assert unexpected(day | words, " ".join(daily.board.pool)) == ""


def test_a_reviewers_work(administrator):
    def send(address, **fields):
        return faults(administrator.post(address, fields, follow=True))

    def upload(content):
        file = SimpleUploadedFile("X", content)
        fields = {"file": file, "status": "valid", "reason": "X"}
        return administrator.post("/admin/lexicon/word/import/", fields, follow=True)

    tea, appeals = "/admin/lexicon/word/tea/review/", "/admin/appeals/appeal/"
    administrator.post(reverse("appeal", args=["tea", "definition"]))
    administrator.post(reverse("appeal", args=["tea", "obscure"]))
    found = crawl(administrator, appeals, "/admin/lexicon/word/export/")
    answer = {"obscure-tea-answer": "decline", "obscure-tea-reason": "X"}
    found |= send(appeals, case="obscure-tea", **answer)
    found |= send(tea, write="", part_of_speech="noun", text="X")
    found |= send(tea, status="quiet", reason="X", words="tea")
    for content in (b"%PDF", b"X-X", b"ZZZ,ZZZZ\nXXX,XXXX\n", "ZZZZÉ\nTEA\nX-X\n# X".encode()):
        found |= faults(upload(content))
    change = Change.objects.staged().get().get_absolute_url()
    found |= send(f"{change}apply/") | send(f"{change}undo/") | send(f"{change}undo/")
    lists = ("/admin/appeals/denial/", "/admin/lexicon/change/", "/admin/lexicon/word/?q=1")
    found |= crawl(administrator, *lists, "/admin/lexicon/word/?q=tea+teas")
    assert unexpected(found, "tea teas teaed teaing zzzze zzzzé ZZZZÉ") == ""
