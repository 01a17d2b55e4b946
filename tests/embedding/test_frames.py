from datetime import date
from urllib.parse import quote

import pytest
from bs4 import BeautifulSoup
from django.contrib.sessions.models import Session
from django.urls import reverse

from puzzles import env
from puzzles.accounts.models import Player
from puzzles.core.models import Round
from puzzles.core.registry import daily_series
from tests.authoring.making import make, own, set_as_daily
from tests.classes.school import make_class, signed_in
from tests.classes.test_privacy import address, routes
from tests.embedding.readers import NEWSPAPER, reader
from tests.playing import Browser, attribute


def ancestors(response):
    policy = dict(each.split(" ", 1) for each in response["Content-Security-Policy"].split("; "))
    return policy["frame-ancestors"], response.get("X-Frame-Options")


def links(response):
    return [each["href"] for each in BeautifulSoup(response.text, "html.parser").select("a")]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("https://News.example/", ["https://news.example"]),
        ("news.example/games?a=1#b", ["https://news.example"]),
        (
            '"https://a.example:443", http://localhost:8000/x',
            ["https://a.example", "http://localhost:8000"],
        ),
        (
            "https://*.a.example;https://a.example a.example",
            ["https://*.a.example", "https://a.example"],
        ),
        ("https://bücher.example", ["https://xn--bcher-kva.example"]),
    ],
)
def test_sites_are_read_as_people_paste_them(written, read):
    assert list(env.origins(written)) == read


def test_only_embedded_play_pages_can_be_framed(alice, admin_client):
    puzzle = alice.open("/wheel/daily/").puzzle
    real = {"game": "wheel", "series": "wheel", "name": "wheel", "key": puzzle.key}
    real |= {"uuid": puzzle.key, "date": date(2027, 3, 1), "code": make(alice).code}
    framed = {}
    for route, _ in routes():
        browser = admin_client if route.startswith("/admin/") else alice
        if (allowed := ancestors(browser.get(address(route, real)))) != ("'none'", "DENY"):
            framed[route] = allowed
    pages = ("/embed/<path:name>/", "/embed/p/<slug:code>/")
    assert framed == dict.fromkeys(pages, (f"'self' {NEWSPAPER}", None))


def test_by_default_nothing_can_be_framed_or_played_by_a_token(settings):
    table = reader().open("/embed/wheel/")
    settings.EMBED_ORIGINS = ()
    for response in (Browser().get("/embed/wheel/"), table.play(table.answers[0].word)):
        assert (response.status_code, ancestors(response)) == (404, ("'none'", "DENY"))


@pytest.mark.parametrize("series", daily_series())
def test_a_daily_is_played_to_its_end_with_no_cookie(series):
    frame = reader()
    table = frame.open(f"/embed/{series}/")
    assert (table.puzzle.date, str(table.puzzle.series)) == (date(2027, 3, 1), series)
    assert not Player.objects.exists()
    replies = [table.page, table.start(), table.play("zzzz"), table.win(), table.end()]
    replies.append(ending := frame.get(f"/embed/{series}/"))
    assert '1<span class="streak-unit">' in ending.text
    assert "data-share" in ending.text
    assert not frame.cookies
    assert not Session.objects.exists()
    # Anything else would lead to a page that does not know the reader.
    own_pages = ("/words/", "#", table.puzzle.get_absolute_url(), table.url.removesuffix("moves/"))
    for reply in replies:
        assert {each for each in links(reply) if not each.startswith(own_pages)} <= {"/"}
        assert not any(each in reply.text for each in ("/accounts/login/", "/appeal", "menu"))


@pytest.mark.parametrize("who", ["account", "pupil"])
def test_a_frame_is_never_whoever_the_browser_is_signed_in_as(alice, who):
    browser = alice if who == "account" else signed_in(make_class(alice.user).pupils.first())
    frame = reader()
    frame.cookies = browser.cookies
    sessions = list(Session.objects.values())
    shell = browser.get("/embed/wheel/", headers={"Accept": "text/html"})
    table = frame.open("/embed/wheel/")
    replies = [shell, table.page, table.play(table.answers[0].word)]
    assert [(each.status_code, len(each.cookies)) for each in replies] == [(200, 0)] * 3
    assert Round.objects.get().player.is_guest
    assert list(Session.objects.values()) == sessions


def test_a_token_opens_nothing_but_play_and_excuses_no_other_form():
    frame = reader()
    assert frame.post("/accounts/signup/", {"username": "sam"}).status_code == 403
    assert frame.get("/stats/").status_code == 403
    assert frame.post(reverse("overtime"), {"plays_overtime": "on"}).status_code == 204
    table = frame.open("/embed/wheel/")
    for browser in (reader(), Browser(True), Browser(True, headers={"Letterloft-Reader": "x"})):
        table.browser = browser
        assert table.play(table.answers[0].word).status_code == 403


def test_the_day_rolls_over_where_the_reader_is_and_yesterday_can_be_finished(time_machine):
    frame = reader("Pacific/Auckland")
    table = frame.open("/embed/wheel/")
    assert table.puzzle.date == date(2027, 3, 2)
    table.play(table.answers[0].word)
    time_machine.move_to("2027-03-02T11:01Z")
    assert "Today’s daily is ready" in table.send().text
    today = frame.open("/embed/wheel/")
    assert today.puzzle.date == date(2027, 3, 3)
    assert "data-yesterday" in today.page.text
    frame.open("/embed/wheel/?yesterday").win()
    today.win()
    assert '2<span class="streak-unit">' in today.end().text
    assert frame.open("/embed/wheel/?yesterday").puzzle == today.puzzle


def test_an_authored_puzzle_needs_no_nickname_and_closes_with_its_link(alice, rita):
    authored = make(alice)
    authored.byline = "Ms Lee"
    authored.save()
    url = f"/embed/p/{authored.code}/"
    table = reader().open(url)
    assert "Ms Lee" in table.page.text
    assert attribute(table.win(), "data-verdict")[0] == "accepted"
    page = alice.get(own(authored)).text
    assert f"&lt;iframe src=&quot;http://testserver{url}" in page
    assert "1 reader has played it" in page
    set_as_daily(rita, authored, "2027-03-05")
    refused = reader().get(url)
    assert "being kept for a daily" in refused.text
    assert NEWSPAPER in ancestors(refused)[0]


def test_a_frame_says_why_it_has_no_puzzle(settings, guest):
    def refusal(url):
        response = guest.get(url)
        assert NEWSPAPER in ancestors(response)[0]
        assert links(response) == ["/"]
        return response.text

    assert "no page at this address" in refusal("/embed/crossword/")
    assert "No puzzle has this link" in refusal("/embed/p/BFHJLMQR/")
    settings.GUEST_PLAY = False
    assert "need an account" in refusal("/embed/wheel/")
    assert "need an account" in refusal("/embed/p/BFHJLMQR/")


def test_the_desk_gives_the_line_or_says_what_to_set(rita, alice, settings):
    def line(**query):
        page = BeautifulSoup(rita.get("/admin/embed/", query).text, "html.parser")
        return BeautifulSoup(page.select_one("#snippet").text, "html.parser").iframe

    settings.PUBLIC_URL = "https://words.example"
    assert line(daily="hive")["src"] == "https://words.example/embed/hive/"
    authored = make(alice, title='"><b>Fruit')
    assert line(link=f"words.example/p/{authored.code}/")["title"] == authored.full_title
    assert "No puzzle has this link" in rita.get("/admin/embed/?link=nothing").text
    assert alice.get("/admin/embed/", follow=True).status_code == 403

    settings.GUEST_PLAY, settings.EMBED_ORIGINS = False, ()
    page = rita.get("/admin/embed/").text
    assert "LETTERLOFT_EMBED_ORIGINS=https://" in page
    assert "LETTERLOFT_GUEST_PLAY=on" in page
    assert "iframe" not in page + alice.get(own(authored)).text


@pytest.mark.parametrize(
    ("page", "is_named"),
    [
        (f"{NEWSPAPER}/games?day=1", True),
        ("https://www.paper.example/jeux/été", True),
        (f"{NEWSPAPER}.other.example/", False),
        (f"{NEWSPAPER}@other.example/", False),
        ("https://other.example/a.paper.example", False),
        ("http://news.example/", False),
    ],
)
def test_a_shared_result_links_to_her_page_only_on_a_named_site(rita, settings, page, is_named):
    settings.EMBED_ORIGINS += ("https://*.paper.example",)
    desk = rita.get("/admin/embed/", {"daily": "wheel", "link": "", "page": page})
    assert ("?page=" in desk.context["snippet"].html) == is_named
    assert ("not on a site that may" in desk.text) != is_named

    frame = reader()
    frame.defaults["HTTP_LETTERLOFT_PAGE"] = quote(page)
    table = frame.open("/embed/wheel/")
    own = f"http://testserver{table.puzzle.get_absolute_url()}"
    assert f"\n{page if is_named else own}</textarea>" in table.end().text
