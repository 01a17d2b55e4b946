"""A site with its own name, logo, footer link and choice of games."""

import html
import re
import runpy
from urllib.parse import urljoin

import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission, User
from django.core.management import call_command

from puzzles import env as cast
from puzzles.core.models import Puzzle, Round
from puzzles.core.registry import all_games
from puzzles.env import env
from tests.playing import Browser, attribute
from tests.support.harness import ROOT

NAME = 'Zoë’s <b>"Words"</b> & \\co'


def test_the_name_is_shown_everywhere_and_stays_text(alice, settings, mailoutbox):
    settings.SITE_NAME, settings.GAMES = NAME, ("hive",)
    alice.open("/hive/daily/").win()
    for url in ("/", "/hive/daily/", "/nowhere/", "/offline/", "/accounts/"):
        page = alice.get(url).text
        assert "Letterloft" not in page
        assert '<b>"' not in page
        assert "<b>&quot;" not in page
        assert html.unescape(re.search("<title>(.*?)</title>", page, re.DOTALL)[1]).endswith(NAME)
    assert f"{NAME}, 1 March 2027" in html.unescape(alice.get("/").text)
    assert alice.get("/manifest.webmanifest").json()["name"] == NAME

    User.objects.create_user("carol", "carol@example.org", "a long password")
    settings.PUBLIC_URL = "http://testserver"
    Browser().post("/accounts/password/reset/", {"email": "carol@example.org"})
    assert f"on {NAME}." in mailoutbox[0].body


@pytest.mark.parametrize(
    ("file", "content_type"), [("logo.svg", "image/svg+xml"), ("logo-192.png", "image/png")]
)
def test_the_logo_takes_the_place_of_the_shipped_one(
    guest, settings, monkeypatch, file, content_type
):
    monkeypatch.setenv("LETTERLOFT_LOGO", str(ROOT / "static/core" / file))
    settings.LOGO = env("LETTERLOFT_LOGO", cast.picture)
    home = guest.get("/")
    assert "core/logo" not in home.text + guest.get("/worker.js").text
    (icon,) = guest.get("/manifest.webmanifest").json()["icons"]
    assert icon["src"] in attribute(home, "src")
    logo = guest.get(icon["src"])
    assert logo.content == (ROOT / "static/core" / file).read_bytes()
    assert logo["Content-Type"] == content_type
    assert "sandbox" in logo["Content-Security-Policy"]
    assert guest.get("/logo/another.png").status_code == 404


def test_the_footer_is_there_only_with_a_link(guest, settings):
    assert "<footer" not in guest.get("/").text
    settings.FOOTER_URL, settings.FOOTER_TEXT = "https://example.org/?a&b", "<Privacy>"
    assert '<a href="https://example.org/?a&amp;b">&lt;Privacy&gt;</a>' in guest.get("/").text


def crawl(browser):
    """Follows one link of each shape from the first page, and returns each answer's status."""
    waiting, statuses, shapes = ["/", "/rounds/"], {}, set()
    while waiting:
        url = waiting.pop()
        shape = re.sub(r"[0-9a-f-]{36}|\d+|(?<=^/words/)\w+|\?.*", "", url)
        if shape in shapes or url.startswith(("/static/", "/admin/")) or url.endswith("/new/"):
            continue
        shapes.add(shape)
        response = browser.get(url, follow=True)
        statuses[url] = response.status_code
        if "html" in response["Content-Type"]:
            links = (urljoin(url, html.unescape(each)) for each in attribute(response, "href"))
            waiting += [link.partition("#")[0] for link in links if link.startswith("/")]
    return statuses


@pytest.mark.parametrize("only", ["hive", "chute"])
def test_games_that_are_off_break_no_page_and_lose_nothing(alice, bob, settings, only):
    for slug in all_games():
        table = alice.open(f"/{slug}/daily/")
        table.start()
        table.send(table.winning_moves[0])
    duel = alice.post("/duels/new/")["Location"]
    bob.post(f"{duel}accept/")
    alice.post("/groups/", {"name": "Family"})
    stored = alice.post("/accounts/download/").json()["rounds"]

    settings.GAMES = (only,)
    statuses = crawl(alice)
    # A round's share sheet is forbidden until it is won.
    assert {url for url, status in statuses.items() if status not in (200, 403)} == set()
    assert {"/stats/", f"/{only}/", f"/leaderboards/{only}/"} <= statuses.keys()
    for url in ("/hunt/", "/hunt/daily/", "/hunt/solver/", "/duels/", duel):
        refusal = alice.get(url)
        assert refusal.status_code == 404
        assert "Word Hunt is switched off" in refusal.text
    assert alice.post("/duels/new/").status_code == 404
    assert alice.post("/accounts/download/").json()["rounds"] == stored

    settings.GAMES = ()
    assert alice.open("/wheel/daily/").round.word_count == 1


def test_a_guests_rounds_at_a_game_that_is_off_follow_them(guest, settings):
    table = guest.open("/wheel/daily/")
    table.send(table.winning_moves[0])
    settings.GAMES = ("hive",)
    password = "a long password"
    guest.post(
        "/accounts/signup/", {"username": "x1", "password1": password, "password2": password}
    )
    assert Round.objects.get().player.user.username == "x1"


def test_only_the_games_that_are_on_are_scheduled_in_the_order_given(db, settings):
    settings.GAMES = ("wheel", "hive")
    call_command("schedule", "--days", "1")
    assert [puzzle.slug for puzzle in Puzzle.objects.order_by("pk")] == ["wheel", "hive"]


def admin_sections(browser):
    apps = browser.get("/admin/").context["app_list"]
    return {app["name"]: [str(entry["name"]) for entry in app["models"]] for app in apps}


def test_the_admin_is_laid_out_by_job_and_loses_no_entry(db, rf):
    root = Browser.logged_in("root")
    User.objects.update(is_staff=True, is_superuser=True)
    sections = admin_sections(root)
    assert list(sections)[:3] == ["Review words", "Prepare puzzles", "Look after players"]
    names = [name for entries in sections.values() for name in entries]
    request = rf.get("/admin/")
    request.user = User.objects.get()
    plain = admin.AdminSite.get_app_list(admin.site, request)
    assert len(set(names)) == len(names) == sum(len(app["models"]) for app in plain)
    assert "Groups" not in names
    assert sections["Letter Chute"] == ["Board difficulty"]


def test_staff_see_only_their_own_jobs(rita):
    assert list(admin_sections(rita)) == ["Review words", "Prepare puzzles"]
    rita.user.user_permissions.add(Permission.objects.get(codename="view_user"))
    assert admin_sections(rita)["Look after players"] == ["Users"]


@pytest.mark.parametrize(
    ("choice", "header"),
    [
        ("", "max-age=15552000"),
        ("off", None),
        ("subdomains", "max-age=15552000; includeSubDomains"),
        ("preload", "max-age=31536000; includeSubDomains; preload"),
    ],
)
def test_hsts_goes_only_as_far_as_asked(db, settings, monkeypatch, choice, header):
    monkeypatch.setenv("LETTERLOFT_URL", "https://example.org")
    monkeypatch.setenv("LETTERLOFT_HSTS", choice)
    for name, value in runpy.run_path(str(ROOT / "puzzles/settings.py")).items():
        if name.startswith("SECURE_HSTS"):
            setattr(settings, name, value)
    assert Browser().get("/", secure=True).get("Strict-Transport-Security") == header


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_a_form_from_behind_an_unknown_proxy_names_the_setting(db, caplog, headers):
    browser = Browser(enforce_csrf_checks=True, headers=headers)
    stale = browser.post("/accounts/login/", headers={"Origin": "http://testserver"})
    assert "out of date" in stale.text
    assert "LETTERLOFT_URL" not in stale.text + caplog.text

    refused = browser.post("/accounts/login/", headers={"Origin": "https://testserver"})
    assert refused.status_code == 403
    assert "set LETTERLOFT_URL" in refused.text
    assert re.search("'https://testserver'.*set LETTERLOFT_URL", caplog.text)
