"""Reads the whole site in the data folder, plays on, and prints what it saw as JSON."""

# ruff: noqa: E402

import csv
import json
import re
import sys
from datetime import datetime
from pathlib import Path

import django
import time_machine

django.setup()

from django.apps import apps
from django.conf import settings
from django.test import override_settings
from django.test.utils import setup_test_environment

from lexicon.live import current_lexicon
from lexicon.models import Decision, SenseEdit
from puzzles.core.models import Puzzle, Round
from puzzles.editing.appeals.models import Appeal
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.games.chute.rules import format_columns
from puzzles.together.leaderboards.models import Group
from puzzles.together.rooms.models import Room
from tests.authoring.making import own
from tests.playing import Browser, attribute
from tests.releases import kept
from tests.rooms.party import standings


def prepare_views():
    """Lets the test client see a page's context, and spares collecting the static files."""
    setup_test_environment()
    settings.STATIC_ROOT.mkdir(exist_ok=True)
    storage = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
    override_settings(STORAGES={"staticfiles": storage}, LIMIT_FACTOR=10).enable()


def row_counts():
    return {
        model._meta.label_lower: model._base_manager.count()
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_config.name.startswith(("lexicon", "puzzles")) and not model._meta.proxy
    }


def read_site(cookies):
    browsers = {name: _with_cookies(jar) for name, jar in cookies.items()}
    one = browsers["player_one"] = Browser()
    two = browsers["player_two"]
    one.post("/accounts/login/", {"login": "player_one", "password": kept.PASSWORD})
    player = _page(one, "/accounts/").wsgi_request.user.player
    lexicon, group = current_lexicon(), Group.objects.get()
    # A room's rounds have no page of their own.
    rounds = list(Round.objects.filter(puzzle__heat=None).order_by("pk"))
    unfinished = [each for each in rounds if not (each.closes_at or each.won)]
    return {
        "rows": row_counts(),
        "preferences": f"{player.time_zone}, overtime {player.plays_overtime}",
        "boards": [_board(puzzle) for puzzle in Puzzle.objects.order_by("pk")],
        "decisions": {
            word: lexicon.status(word) for word in Decision.objects.values_list("word", flat=True)
        },
        "appeals": {appeal.word: appeal.outcome for appeal in Appeal.objects.order_by("pk")},
        "appeals shown": _shown(one, "/appeals/", *Appeal.objects.values_list("word", flat=True)),
        "group": _shown(two, f"{group.get_absolute_url()}wheel/", group.name, "player_one"),
        "leaderboard": _shown(two, "/leaderboards/wheel/", "First Player"),
        "duels": _shown(one, "/duels/", "player_two"),
        "rooms": [_room(one, room.get_absolute_url()) for room in Room.objects.all()],
        "authored": [_authored(one, each) for each in AuthoredPuzzle.objects.order_by("pk")],
        "definitions": {
            edit.word: _shown(one, f"/words/{edit.word}/", edit.text)
            for edit in SenseEdit.objects.all()
        },
        "stats": {name: _stats(browser) for name, browser in browsers.items()},
        "rounds": [_round(browsers[str(each.player)], each) for each in rounds],
        "next moves": [_play_on(browsers[str(each.player)], each) for each in unfinished],
    }


def _with_cookies(jar):
    browser = Browser()
    browser.cookies.load(jar)
    return browser


def _page(browser, url):
    page = browser.get(url)
    assert page.status_code == 200, (url, page.status_code)
    return page


def _shown(browser, url, *texts):
    page = _page(browser, url).text.lower()
    return sorted(text for text in texts if text.lower() in page)


def _board(puzzle):
    label = puzzle.rating["label"] if puzzle.rating else "unrated"
    return f"{puzzle.slug} {puzzle.kind} {puzzle.game.fingerprint(puzzle.board)} {label}"


def _room(host, url):
    download = _page(host, f"{url}results.csv").content.decode("utf-8-sig")
    # The fields, however they are quoted. A release's own record begins with the byte order mark.
    headings, *rows = map(",".join, csv.reader(download.splitlines()))
    return [standings(_page(host, url)), f"\ufeff{headings}", *rows]


def _authored(author, authored):
    rows = _page(author, own(authored, "results")).context["results"].rows
    players = [f"{row.nickname} missed {row.missed}" for row in rows]
    return [*_shown(author, own(authored), authored.title), *authored.puzzle.own_words, *players]


def _stats(browser):
    """Each figure on the page, with its values from top to bottom."""
    figures = {}
    page = _page(browser, "/stats/").text
    for name, value in re.findall(r'data-stat="(.+?)"[^>]*>(.*?)<', page):
        figures.setdefault(name, []).append(value)
    return {name: " ".join(values) for name, values in figures.items()}


def _open(browser, round_):
    return browser.open(f"{round_.puzzle.get_absolute_url()}?attempt={round_.attempt}")


def _name(round_):
    return f"{round_.player} {round_.puzzle.slug} {round_.puzzle.kind}"


def _round(browser, round_):
    page = _open(browser, round_).page
    state, shown = page.context["state"], attribute(page, "data-score")[0]
    assert state.round == round_
    assert state.result.score == round_.score == sum(move.points for move in round_.moves.all())
    outcome = "won" if state.won else "not won"
    return f"{_name(round_)}: {state.phase}, {outcome}, {shown} points, {len(state.words)} words"


def _play_on(browser, round_):
    """The move is chosen now, so that it does not rest on one word staying in the lists."""
    table = _open(browser, round_)
    state = table.page.context["state"]
    if round_.puzzle.slug == "chute":
        verdict = table.verdict(kind="undo", at=format_columns(state.details.position))
    else:
        found = {play.word for play in state.words}
        verdict = table.verdict(word=next(a.word for a in table.answers if a.word not in found))
    return f"{_name(round_)}: {verdict}, {round_.moves.count()} moves"


def read_release(folder):
    visit = json.loads((folder / kept.VISIT).read_text())
    with time_machine.travel(datetime.fromisoformat(visit["at"])):
        return json.dumps(read_site(visit["cookies"]), indent=2)


if __name__ == "__main__":
    prepare_views()
    print(read_release(Path(sys.argv[1])))
