"""A class plays in a room that only its pupils and teachers can see."""

import re

import pytest
from bs4 import BeautifulSoup
from django.core.management import call_command
from django.urls import resolve
from django.utils import timezone

from lexicon.words import Status
from lexicon.workbench.decisions import decide
from puzzles.accounts.player_data import delete_player
from puzzles.core.models import Puzzle, Round
from puzzles.core.registry import games
from puzzles.teaching.assignments.assigning import assign_words
from puzzles.teaching.assignments.boards import make_puzzle
from puzzles.teaching.classes import roster
from puzzles.together.rooms.models import Room, Seat
from tests.classes.school import make_class, signed_in
from tests.playing import attribute
from tests.reports.reading import sheet
from tests.rooms.party import Party, familiar, new_browser, standings

LONG_NAME = "María de los Ángeles Fernández-O’Neil"


class Lesson(Party):
    """Alice's class, with Ann and Ben in its room."""

    def __init__(self, time_machine, teacher):
        self.time_machine, self.host = time_machine, teacher
        self.school_class = make_class(teacher.user, ["Ann", "Ben", LONG_NAME])
        self.address = self.open_room().url
        self.ann, self.bob = self.seated("Ann"), self.seated("Ben")

    def open_room(self):
        return self.host.post(f"/classes/{self.school_class.pk}/room/")

    def pupil(self, name):
        return self.school_class.pupils.get(name=name)

    def seated(self, name):
        tablet = signed_in(self.pupil(name))
        assert attribute(self.page(tablet), "data-seen")
        return tablet


@pytest.fixture
def lesson(alice, time_machine):
    return Lesson(time_machine, alice)


def test_a_pupil_joins_with_one_tap_and_has_one_seat_on_any_tablet(lesson):
    tablet = signed_in(lesson.pupil(LONG_NAME))
    for page in (tablet.get("/pupil/"), tablet.get("/pupil/room/")):
        assert f'href="{lesson.address}" data-join' in page.text
    tablet.get("/r/", {"code": lesson.room.code.lower()}, follow=True)
    assert attribute(lesson.page(), "data-person") == ["Ann", "Ben", LONG_NAME]

    ann, _ = lesson.start()
    ann.play(word := familiar(ann)[0].word)
    assert attribute(lesson.page(lesson.seated("Ann")), "data-found") == [word]
    assert lesson.room.seats.count() == 4


def test_the_button_goes_with_the_teacher_and_the_next_lesson_has_a_new_room(lesson):
    assert lesson.open_room().url == lesson.address
    assert lesson.host.post(f"{lesson.address}leave/").url == lesson.school_class.get_absolute_url()
    assert "data-join" not in lesson.ann.get("/pupil/room/").text
    assert "data-start" in lesson.page().text
    assert "data-join" in lesson.ann.get("/pupil/room/").text
    lesson.wait(16 * 60)
    assert "data-join" not in signed_in(lesson.pupil("Ann")).get("/pupil/").text
    assert lesson.open_room().url != lesson.address


def test_only_the_class_and_its_teachers_get_in(lesson, bob, admin_client, settings):
    settings.GUEST_PLAY = False
    stranger = signed_in(make_class(bob.user, ["Dee"]).pupils.get())
    lesson.start()
    lesson.end()
    for outsider in (new_browser(), bob, admin_client, stranger):
        pages = ("", "screen/", "join/", "waiting/", "rounds/1/", "results.csv")
        replies = [outsider.get(lesson.address + each) for each in pages]
        replies += [
            outsider.post(f"{lesson.address}join/", {each: "Eve"})
            for each in ("nickname", "screen")
        ]
        assert attribute(replies[0], "data-shut") == ["private"]
        assert {each.status_code for each in replies} <= {302, 403}
        assert not [each for each in replies if "Ann" in each.text]
    assert lesson.room.seats.count() == 3

    roster.add_teacher(lesson.school_class, bob.user)
    page = lesson.page(bob)
    [poll] = [url for url in attribute(page, "data-url") if "news" in url]
    assert "data-start" in page.text
    roster.remove_teacher(lesson.school_class, bob.user)
    assert (lesson.page(bob).status_code, bob.get(poll).status_code) == (403, 404)


def test_a_pupil_enters_no_other_room(lesson, time_machine):
    other = Party(time_machine)
    assert attribute(other.page(lesson.ann), "data-shut") == ["private"]
    other.post("join", lesson.ann, nickname="Ann")
    assert other.room.seats.count() == 1


def test_a_pupil_never_hosts_or_changes_their_name(lesson):
    lesson.wait(60)
    assert "data-start" not in lesson.page(lesson.ann).text
    lesson.post("leave")
    for action, fields in [
        ("start", {}),
        ("join", {"nickname": "X"}),
        ("manage", {"locked": "yes"}),
    ]:
        assert lesson.ann.post(f"{lesson.address}{action}/", fields).url == "/pupil/"
    assert "data-start" not in lesson.page(lesson.ann).text
    assert not any([lesson.room.heat, lesson.room.locked, lesson.seat("Ann").runs_room])


def test_the_teacher_can_lock_the_room_and_remove_a_pupil(lesson):
    lesson.post("manage", remove=lesson.seat("Ann").pk)
    assert attribute(lesson.page(lesson.ann), "data-shut") == ["removed"]
    lesson.post("manage", locked="yes")
    assert attribute(lesson.page(signed_in(lesson.pupil(LONG_NAME))), "data-shut") == ["locked"]


@pytest.mark.parametrize("scoring", ["unique", "team"])
def test_a_room_offers_a_pupil_nothing_that_is_closed_to_them(lesson, scoring):
    pages = [lesson.page(lesson.ann), lesson.ann.get("/r/"), lesson.ann.get("/r/BBBBBB/")]
    ann, _ = lesson.start(game="hive", scoring=scoring)
    pages += [ann.page, ann.play(familiar(ann)[0].word, "zzzz"), lesson.page(lesson.ann)]
    lesson.end()
    pages += [ann.send(), lesson.page(lesson.ann), lesson.ann.get(f"{lesson.address}rounds/1/")]
    pages.append(lesson.ann.get(f"/hive/play/{ann.puzzle.key}/"))
    for page in pages:
        soup = BeautifulSoup(page.text, "html.parser")
        assert not soup.select("#menu")
        assert not soup.body or soup.select("[data-hand-over]")
        for each in soup.select("a, form, [hx-get], [formaction]"):
            for url in filter(None, map(each.get, ("href", "action", "hx-get", "formaction"))):
                if (path := re.split("[?#]", url)[0]) not in ("", "/"):
                    assert hasattr(resolve(path).func, "open_to_pupils"), url


@pytest.mark.parametrize("slug", games())
def test_no_board_shares_an_id_with_a_pupils_dialogs(lesson, slug):
    ann, _ = lesson.start(game=slug)
    ann.start()
    ids = attribute(lesson.page(lesson.ann), "id")
    assert {"board", "signed-out"} <= set(ids)
    assert len(set(ids)) == len(ids)


def test_a_pupil_sees_no_sensitive_word_and_keeps_their_own_name(lesson, rita):
    ann, ben = lesson.start(game="hive", scoring="team")
    played, missed, plain, *_ = (answer.word for answer in familiar(ann))
    decide([played, missed], Status.SENSITIVE, by=rita.user, reason="Rude")
    decide(["ben"], Status.BLOCKED, by=rita.user, reason="Rude")
    ann.play(played, plain)
    pages = [ben.send(), lesson.news("Ben"), lesson.end(), ben.send()]
    pages.append(lesson.bob.get(f"/hive/play/{ann.puzzle.key}/"))
    words = set(re.findall(r"\w+", " ".join(page.text for page in pages).lower()))
    assert {played, missed, plain} & words == {plain}
    assert "Ben" in standings(lesson.page())


def test_the_teacher_can_pick_a_lists_puzzle(lesson):
    day, words = lesson.school_class.today, dict.fromkeys(["cat", "dog", "hen"], "")
    week = assign_words(
        lesson.school_class, "Pets", words, opens_on=day, due_on=day, activities=["scramble"]
    )
    make_puzzle(week.activities.get())
    for withdrawn in (True, False):
        week.withdrawn = withdrawn
        week.save()
        assert ("Pets · Word Scramble" in lesson.page().text) != withdrawn
    ann, _ = lesson.start(puzzle=week.activities.get().puzzle.key)
    assert ann.verdict(**ann.winning_moves[0]) == "accepted"
    assert sorted(ann.puzzle.own_words) == sorted(words)
    assert not week.activities.get().puzzle.rounds.exists()


def test_rooms_follow_the_register(lesson):
    ann, ben = lesson.start(game="hive", scoring="unique")
    shared = familiar(ann)[0]
    ann.play(shared.word)
    ben.play(shared.word)
    lesson.end()
    lesson.start()
    lesson.end()
    lesson.host.post(f"{lesson.pupil('Ann').get_absolute_url()}edit/", {"name": "Annie"})
    assert attribute(lesson.page(), "data-total") == ["Annie", "Ben"]

    delete_player(lesson.pupil("Annie").player)
    screen = lesson.page()
    assert "Ann" not in screen.text
    assert attribute(screen, "data-total-points") == [str(shared.points)]

    roster.move_pupil(lesson.pupil("Ben"), make_class(lesson.host.user, ["Dee"], "Year 4"))
    assert (lesson.page(lesson.bob).status_code, lesson.news("Ben").status_code) == (403, 404)


def test_a_room_outlasts_clean_up_and_goes_with_its_class(lesson):
    lesson.start()
    lesson.end()
    Room.objects.update(active_at=timezone.now().replace(year=2020))
    call_command("cleanup")
    assert list(standings(lesson.page())) == ["Ann", "Ben"]
    roster.delete_class(lesson.school_class)
    assert not [model for model in (Room, Seat, Round, Puzzle) if model.objects.exists()]


def test_all_their_work_has_each_live_round_even_of_a_pupil_who_has_moved(lesson):
    ann, _ = lesson.start()
    ann.play(*(words := [each.word for each in familiar(ann)[:2]]))
    lesson.end()
    new_class = make_class(lesson.host.user, ["Di"])
    roster.move_pupil(lesson.pupil("Ann"), new_class)

    def work(school_class):
        rows = sheet(lesson.host, school_class, "work")
        return [(row[0], row[3], row[5], row[8]) for row in rows]

    name = f"Live room {lesson.room.code}, round 1: {ann.puzzle.game.title}"
    anns = [("Ann", name, word, 1) for word in words]
    assert work(lesson.school_class) == [("Ben", name, "", 0), *anns]
    assert work(new_class) == anns
