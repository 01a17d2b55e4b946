"""Plays two days on a scratch site and keeps it: `python -m tests.releases.make VERSION`."""

import json
import lzma
import sys
from datetime import UTC, datetime, timedelta

import time_machine
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from tests.support import scratch

# isort: split
from django.contrib.auth.models import Group as Role
from django.contrib.auth.models import User

from lexicon.live import current_lexicon
from lexicon.models import Change
from lexicon.workbench.reviewers import GROUP_NAME
from puzzles.core.registry import games
from puzzles.core.scheduling import schedule_daily
from puzzles.games.chute.rules import format_columns, positions_along
from puzzles.operations.secret import adopt_secret_key
from puzzles.together.duels.models import Duel
from puzzles.together.leaderboards.models import Group
from tests.authoring.making import afresh, join, make, set_as_daily
from tests.playing import Browser, attribute
from tests.releases import deals, kept, surface
from tests.releases.read import prepare_views, read_release, row_counts
from tests.rooms.party import Party, familiar, standings

FIRST_DAY = datetime(2026, 12, 1, 12, tzinfo=UTC)


def main(version):
    folder = kept.FOLDER / version
    if folder.exists():
        sys.exit(f"Error: {folder} exists, and a release's database is never made again.")
    prepare_views()
    settings.SECRET_KEY = kept.SECRET_KEY
    with time_machine.travel(FIRST_DAY) as clock:
        visit = play(clock)
        adopt_secret_key()
        empty = [table for table, rows in row_counts().items() if not rows]
        assert not empty, f"Nothing was stored in {empty}"
        folder.mkdir()
        call_command("backup", folder / kept.BACKUP)
    copy = scratch.DATA_DIR / "copy.sqlite3"
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(copy)])
    (folder / kept.DATABASE).write_bytes(lzma.compress(copy.read_bytes()))
    (folder / kept.VISIT).write_text(json.dumps(visit, indent=2) + "\n")
    (folder / kept.EXPECTED).write_text(read_release(folder) + "\n")
    (folder / kept.API).write_text(json.dumps(surface.describe(), indent=1) + "\n")
    (folder / kept.DEALS).write_text(json.dumps(deals.describe(), indent=1) + "\n")


def play(clock):
    one, two, guest = sign_up("player_one"), sign_up("player_two"), Browser()
    submit(one, "/accounts/", time_zone="Europe/London", plays_overtime="on")
    submit(one, "/leaderboards/name/", name="First Player")
    submit(one, "/groups/", name="Test Group")
    submit(two, f"{Group.objects.get().invitation_url}join/")
    for slug in games():
        one.open(f"/{slug}/daily/").win()
    schedule_daily(games()["chute"], timezone.localdate(), current_lexicon())

    clock.shift(timedelta(days=1))
    for slug, game in games().items():
        begin(one.open(f"/{slug}/daily/"))
        begin(one.open(f"/{slug}/{game.daily_mode}/1/")).end()
    take_help(one, clock)
    assert one.get("/wheel/archive/").status_code == 200
    two.open("/wheel/daily/").win()
    begin(guest.open("/hive/daily/"))
    begin(one.open(submit(one, "/hunt/solver/play/", letters="teamrsinlodequit").url)).end()
    duel(one, two)
    submit(guest, "/duels/new/")
    submit(guest, f"{Duel.objects.last().get_absolute_url()}nickname/", name="A Guest")
    reviewer = sign_up("reviewer_one")
    review(one, reviewer)
    room(one, two, guest, clock)
    authored_puzzle(one, guest, reviewer)

    jars = {"player_two": two.cookies, "Guest": guest.cookies}
    cookies = {who: {name: jar[name].value for name in jar} for who, jar in jars.items()}
    return {"at": (timezone.now() + timedelta(hours=1)).isoformat(), "cookies": cookies}


def submit(browser, url, **fields):
    response = browser.post(url, fields)
    assert response.status_code == 302, (url, response.status_code)
    return response


def sign_up(username):
    browser, passwords = Browser(), dict.fromkeys(["password1", "password2"], kept.PASSWORD)
    email = f"{username}@example.com"
    submit(browser, "/accounts/signup/", username=username, email=email, **passwords)
    browser.user = User.objects.get(username=username)
    return browser


def begin(table):
    """Two words, which is far from any target."""
    table.start()
    if table.puzzle.slug == "chute":
        response = table.follow(table.board.routes[0][:2])
    else:
        response = table.play(*(answer.word for answer in table.answers[-2:]))
    assert attribute(response, "data-verdict") == ["accepted"] * 2
    return table


def take_help(browser, clock):
    """A hint, the coach, an undo, a refused word and overtime, in the open dailies."""
    wheel, hive, chute, hunt = (
        browser.open(f"/{slug}/daily/") for slug in ["wheel", "hive", "chute", "hunt"]
    )
    at = format_columns(list(positions_along(chute.board.columns, chute.board.routes[0]))[2])
    assert wheel.verdict(kind="hint", at="0:0") == "accepted"
    assert chute.verdict(kind="coach", at=at) == "accepted"
    assert chute.verdict(kind="undo", at=at) == "accepted"
    assert hive.verdict(word=hive.board.centre * 6) == "not_a_word"
    clock.shift(timedelta(minutes=5))
    assert hunt.verdict(word=hunt.answers[0].word) == "accepted"


def duel(challenger, opponent):
    submit(opponent, f"{submit(challenger, '/duels/new/').url}accept/")
    url = Duel.objects.get().puzzle.get_absolute_url()
    begin(opponent.open(url)).end()
    table = begin(challenger.open(url))
    table.play(table.answers[0].word)
    table.end()


def room(host, player, guest, clock):
    """A round in each way of scoring."""
    party = Party(clock, host)
    party.join("Two", player)
    party.join("Three", guest)
    for scoring in ["race", "unique", "team"]:
        first, second = party.start(player, guest, scoring=scoring)
        shared, *own = (answer.word for answer in familiar(first)[-3:])
        first.play(shared, *own)
        second.play(shared)
        party.end()
        party.wait(10)
        assert standings(party.page())


def authored_puzzle(author, guest, reviewer):
    """One that a guest plays, and one that waits to be a daily."""
    join(make(author, "apple, table, Zzname", title="Week One"), "Pupil", guest).win()
    coming = make(author, "wonderful", "wheel", title="A Coming Daily")
    set_as_daily(reviewer, coming, timezone.localdate() + timedelta(days=7))
    assert afresh(coming).daily


def review(player, reviewer):
    """The words are made up or everyday ones, so that no later list disagrees about them."""
    reviewer.user.groups.add(Role.objects.get(name=GROUP_NAME))
    for word in ["zzupheld", "zzdeclined", "zzwaiting"]:
        submit(player, f"/words/{word}/appeal/word/")
    for case, answer in [("word-zzupheld", "valid"), ("word-zzdeclined", "decline")]:
        fields = {f"{case}-answer": answer, f"{case}-reason": "For the fixture"}
        submit(reviewer, reverse("admin:appeals_appeal_changelist"), case=case, **fields)

    for words, status in [(b"zzfirst\nzzsecond", "familiar"), (b"xylophone", "removed")]:
        upload(reviewer, words, status)
        submit(reviewer, reverse("admin:lexicon_change_apply", args=[Change.objects.last().pk]))
    upload(reviewer, b"zzundone", "valid")
    for step in ["apply", "undo"]:
        submit(reviewer, reverse(f"admin:lexicon_change_{step}", args=[Change.objects.last().pk]))
    # This one waits for its column to be chosen.
    upload(reviewer, b"cat,dog\nemu,fox", "valid")
    sense = {"write": "", "part_of_speech": "noun", "text": "a word for the fixture"}
    submit(reviewer, "/admin/lexicon/word/zzupheld/review/", **sense)
    tomorrow = timezone.localdate() + timedelta(days=1)
    submit(reviewer, reverse("admin:previews_comingdaily_show", args=["wheel", tomorrow]))


def upload(reviewer, content, status):
    file, url = SimpleUploadedFile("words.csv", content), reverse("admin:lexicon_word_import")
    submit(reviewer, url, file=file, status=status, reason="For the fixture")


if __name__ == "__main__":
    main(*sys.argv[1:])
