"""Nobody reads what is not theirs. These walk every address, so a new page is covered too."""

import re
from datetime import date

import pytest
from bs4 import BeautifulSoup
from django.apps import apps
from django.db import transaction
from django.urls import URLResolver, get_resolver, resolve

from lexicon.words import Status
from puzzles.core.registry import games
from puzzles.editing.appeals.models import RefusedWord
from puzzles.games.hunt.rules import Board
from puzzles.teaching.assignments.models import Activity, Assignment, SpellingList
from puzzles.teaching.spelling.models import Try
from tests.classes.school import make_class, signed_in
from tests.playing import Browser, attribute

HTMX = {"HX-Request": "true"}
PARAMETER = re.compile(r"<(?:(\w+):)?(\w+)>")
# What Ben typed, which only he and his teachers may see.
BENS_TRY = "beleivezz"


def routes(patterns=None, prefix="/"):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = re.sub(r"\(\?P(<\w+>)[^)]*\)|\^|\$|\\Z", r"\1", str(each.pattern))
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + route)
        else:
            yield prefix + route, each.callback


@pytest.fixture
def real(school_class, ben, lesson, alice):
    """Ben's work, and a value that leads to it for each part of an address."""
    spelling_list = SpellingList.objects.create(school_class=school_class, title="Only for Ben")
    spelling_list.words.create(position=0, text="believe")
    day = school_class.today
    assignment = Assignment.objects.create(
        spelling_list=spelling_list, whole_class=False, opens_on=day, due_on=day
    )
    assignment.pupils.add(ben)
    activity = Activity.objects.create(assignment=assignment, type=Activity.Type.PRACTICE)
    Try.objects.create(
        **{"pupil": ben, "activity": activity, "word": "believe", "typed": BENS_TRY, "key": "a"},
        **{"correct": False, "number": 1, "made_at": school_class.created_at, "made_on": day},
    )
    table = signed_in(ben).open(lesson().get_absolute_url())
    table.play(word := table.answers[0].word)
    return {
        "class_id": school_class.pk,
        "pupil_id": ben.pk,
        "teacher_id": alice.user.pk,
        "list_id": spelling_list.pk,
        "assignment_id": assignment.pk,
        "activity_id": activity.pk,
        "game": "wheel",
        "series": "wheel",
        "key": table.puzzle.key,
        "uuid": table.puzzle.key,
        "date": date(2027, 3, 1),
        "secrets": (BENS_TRY, "Only for Ben", f'data-found="{word}"', ben.card_secret),
    }


def address(route, real):
    return PARAMETER.sub(lambda m: str(real.get(m[2]) or real.get(m[1]) or 1), route)


def replies(browser, url):
    """To each way of asking. Whatever one of them changes is undone."""
    for send, headers in ((browser.get, {}), (browser.get, HTMX), (browser.post, HTMX)):
        cookies = {name: each.value for name, each in browser.cookies.items()}
        with transaction.atomic():
            reply = send(url, {"sure": "on"}, headers=headers)
            transaction.set_rollback(True)
        browser.cookies.load(cookies)
        yield reply


def test_a_pupil_reads_no_teachers_page_and_no_other_pupils_work(real, ann):
    tablet, closed = signed_in(ann), []
    for route, view in routes():
        url = address(route, real)
        page, *to_scripts = answers = list(replies(tablet, url))
        shown = b"".join(each.content for each in answers).decode(errors="replace")
        assert not any(secret in shown for secret in real["secrets"]), url
        if "<int:class_id>" in route:
            assert not hasattr(view, "open_to_pupils"), url
        if page.wsgi_request.resolver_match and not hasattr(resolve(url).func, "open_to_pupils"):
            assert (page.status_code, page.get("Location")) == (302, "/pupil/"), url
            assert [each.status_code for each in to_scripts] == [403, 403], url
            closed.append(url)
    assert {"/", "/classes/", "/wheel/daily/", "/admin/", "/accounts/delete/"} < set(closed)
    assert "Hello, <bdi>Ann" in tablet.get("/pupil/").text


@pytest.mark.parametrize("outsider", ["bob", "admin_client", "guest"])
def test_nobody_else_opens_any_page_of_a_class(real, request, outsider):
    browser = request.getfixturevalue(outsider)
    urls = [address(route, real) for route, _ in routes() if "<int:class_id>" in route]
    assert len(urls) > 10
    for url in urls:
        statuses = {each.status_code for each in replies(browser, url)} - {405}
        assert statuses == {404 if browser.user else 302}, url


def test_a_teachers_own_class_leads_to_nothing_of_anothers(real, bob):
    his = real | {"class_id": make_class(bob.user, ["Dee"]).pk}
    for route, _ in routes():
        if "<int:class_id>" in route and route.count("_id>") > 1:
            statuses = {each.status_code for each in replies(bob, address(route, his))} - {405}
            assert statuses == {404}, route
    assert "Year 3" not in Browser.logged_in("carol").get("/classes/").text


def test_the_admin_has_no_class_and_no_pupils_round(real, admin_client, ben):
    teaching = [app.label for app in apps.get_app_configs() if ".teaching." in app.name]
    assert not [
        route for route, _ in routes() if re.match(f"/admin/({'|'.join(teaching)})/", route)
    ]
    assert admin_client.get("/admin/core/round/").context["cl"].result_count == 0


def test_a_pupil_plays_no_puzzle_of_an_adults_kind(alice, ann):
    table, tablet = alice.open("/hunt/daily/"), signed_in(ann)
    address = f"/hunt/play/{table.puzzle.key}/"
    assert tablet.get(address).url == "/pupil/"
    owner = attribute(tablet.get("/pupil/"), "data-tag")[0]
    moved = tablet.post(table.url, {"owner": owner, "key": "a", "kind": "start"}, headers=HTMX)
    assert moved.status_code == 403
    for url in (f"{address}hints/", f"{address}words/", f"{address}readout/", "/hunt/readout/"):
        assert tablet.get(url, {"tiles": "teaxmxxxx"}, headers=HTMX).status_code == 403


@pytest.mark.parametrize("slug", [slug for slug in games() if slug != "chute"])
def test_a_round_offers_a_pupil_nothing_that_is_closed_to_them(ann, lesson, slug):
    tablet = signed_in(ann)
    table = tablet.open(lesson(slug).get_absolute_url())
    pages = [table.page, table.start(), table.win(), table.end(), tablet.get("/words/tea/")]
    pages += [tablet.get(table.puzzle.get_absolute_url()), tablet.get("/no-such-page/")]
    for page in pages:
        soup = BeautifulSoup(page.text, "html.parser")
        assert not soup.select("#menu")
        if soup.body:
            assert soup.select_one("[data-pupil-name]").text == "Ann"
            assert soup.select("[data-hand-over]")
        for each in soup.select("a, form, [hx-get], [hx-post]"):
            for url in filter(None, map(each.get, ("href", "action", "hx-get", "hx-post"))):
                # The site's home leads to the pupil's.
                if (path := re.split("[?#]", url)[0]) not in ("", "/"):
                    assert hasattr(resolve(path).func, "open_to_pupils"), url


def test_a_pupil_sees_no_sensitive_word_on_a_general_site(alice, ann, lesson, shipped):
    word = next(each for each in shipped.words(Status.SENSITIVE) if len(each) == 4)
    grid = f"{word[:2]}xx{word[:1:-1]}xxhatexxxx"
    table = signed_in(ann).open(
        lesson("hunt", Board(grid, planted="hate", par=4, words=("ate",))).get_absolute_url()
    )
    assert word in [answer.word for answer in table.puzzle.game.answers(table.board, shipped)]
    table.start()
    quiet = next(each for each in sorted(shipped.quiet) if len(each) == 4)
    asked = {"tiles": quiet.ljust(16, "x"), "trail": "0,1,2,3"}
    readout = table.browser.get(attribute(table.page, "data-readout-url")[0], asked)
    assert attribute(alice.get("/hunt/readout/", asked), "data-readout") == ["word"]
    assert attribute(readout, "data-readout") == ["none"]
    entered = table.play(word, "xxx")
    assert attribute(entered, "data-verdict")[1] == "not_a_word"
    assert "appeal" not in entered.text
    assert not RefusedWord.objects.exists()
    for page in (entered, table.end()):
        assert not re.search(rf"\b{word}\b", page.text, re.IGNORECASE)

    assert alice.get(f"/words/{word}/").status_code == 200
    assert table.browser.get(f"/words/{word}/").status_code == 404
    assert "Wiktionary</a>" not in table.browser.get("/words/tea/").text
