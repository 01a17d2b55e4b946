from datetime import date, timedelta

import pytest

from puzzles.teaching.assignments import assigning
from puzzles.teaching.assignments.editing import edit_list, open_practice
from puzzles.teaching.assignments.models import Assignment
from tests.assignments.work import make_assignment
from tests.classes.school import make_class, signed_in
from tests.playing import attribute
from tests.reports.reading import by_pupil, page, sheet, spell, texts


@pytest.fixture
def week(year3, pupils):
    ann, ben, cy = pupils
    words = {"because": "", "friend": "My friend is kind.", "people": ""}
    made = make_assignment(year3, words, opens_in=-7)
    practice = made.activities.get()
    spell(ann, practice, 3, because="becos", friend="frend")
    spell(ann, None, 2, because="because")
    spell(ben, practice, 3, friend="freind friend")
    spell(cy, practice, 3, because="because")
    return made


def submit(teacher, form):
    sent = form.select("[type=hidden]:not([name^=csrf]), [checked]")
    data = {
        name: [each["value"] for each in sent if each["name"] == name] for name in ("word", "pupil")
    }
    return teacher.post(form["action"], data, follow=True)


def test_it_suggests_shared_words_to_the_class_and_each_pupil_their_own(alice, year3, week):
    practice = page(alice, year3, "practice/")
    assert texts(practice, ".class-words li") == ["friend Ann, Ben", "because Ann"]
    assert [each["value"] for each in practice.select("main [checked]")] == ["friend"]
    assert by_pupil(practice, ".word") == {"Ann": ["friend", "because"], "Ben": ["friend"]}
    assert texts(practice, "[data-others]") == ["No missed words to practise: Cy."]
    assert sheet(alice, year3, "class-words") == [
        ["friend", 2, 2, "Ann, Ben"],
        ["because", 1, 1, "Ann"],
    ]


def test_one_tap_assigns_them_and_a_second_makes_no_other(alice, year3, pupils, week):
    practice = page(alice, year3, "practice/")
    for selector in ("[data-class-words]", "[data-pupil=Ann] form", "[data-pupil=Ben] form") * 2:
        submit(alice, practice.select_one(selector))

    made = Assignment.objects.exclude(pk=week.pk).order_by("pk")
    friend = {"friend": "My friend is kind."}
    assert [(a.spelling_list.sentences, a.whole_class, list(a.pupils.all())) for a in made] == [
        (friend, True, []),
        ({"because": ""}, False, pupils[:1]),
    ]
    assert {each.due_on for each in made} == {date(2027, 3, 8)}
    assert (
        texts(page(alice, year3, "practice/"), "[data-assigned]") == ["✓ Assigned, due 8 Mar"] * 3
    )
    home = signed_in(pupils[2]).get("/pupil/")
    assert attribute(home, "data-assignment") == ["Week 1", "Extra practice, 1 March"]


@pytest.mark.parametrize("typo", ["o'clok", "o’clok", "twenty‑fiv", "cafe\u0301e"])
def test_a_corrected_typo_leaves_extra_practice_however_it_was_typed(alice, year3, pupils, typo):
    made = make_assignment(year3, [typo, "friend"], opens_in=-7)
    for pupil in pupils:
        spell(pupil, made.activities.get(), 3, **{typo: "wrong", "friend": "frend"})
    submit(alice, page(alice, year3, "practice/").select_one("[data-class-words]"))
    [extra] = open_practice(year3)
    assert len(extra.spelling_list.sentences) == 2

    edit_list(made.spelling_list, "Week 1", {"people": "", "friend": ""})
    [extra] = open_practice(year3)
    assert list(extra.spelling_list.sentences) == ["friend"]


def test_a_word_is_not_set_again_because_its_apostrophe_was_retyped(alice, year3, pupils):
    made = make_assignment(year3, ["o’clock"], opens_in=-7)
    spell(pupils[0], made.activities.get(), 3, **{"o’clock": "oclock"})
    form = page(alice, year3, "practice/").select_one("[data-class-words]")
    submit(alice, form)
    [extra] = open_practice(year3)
    edit_list(extra.spelling_list, "Again", {"o’clock": ""})
    submit(alice, form)
    assert open_practice(year3) == [extra]


def test_it_says_why_it_cannot_assign(alice, year3, week, monkeypatch):
    stranger = make_class(alice.user, ["Eve"], "Year 4").pupils.get()
    monkeypatch.setattr(assigning, "MAX_ASSIGNMENTS", 1)
    for data, reason in (
        ({}, "Tick at least one word."),
        ({"word": "zebra"}, "The class has changed"),
        ({"word": "friend", "pupil": stranger.pk}, "The class has changed"),
        ({"word": "friend"}, "Delete some old ones"),
    ):
        assert reason in alice.post(f"/classes/{year3.pk}/practice/assign/", data, follow=True).text
    assert (Assignment.objects.count(), year3.lists.count()) == (1, 1)


def test_one_button_gives_each_their_own_words_and_none_is_set_twice(
    alice, bob, year3, pupils, week
):
    def cards(pupil):
        own = Assignment.objects.for_pupil(pupil).exclude(pk=week.pk).order_by("pk")
        return [(str(each), list(each.spelling_list.sentences)) for each in own]

    address = page(alice, year3, "practice/").select_one("[data-everyone]")["action"]
    assert bob.post(address).status_code == 404
    assert "2 pupils have been given" in alice.post(address, follow=True).text
    assert "already has their words" in alice.post(address, follow=True).text
    own, shared = "Just for you, 1 March", ("Extra practice, 1 March", ["friend"])
    assert list(map(cards, pupils)) == [[(own, ["friend", "because"])], [(own, ["friend"])], []]

    submit(alice, page(alice, year3, "practice/").select_one("[data-class-words]"))
    spell(pupils[0], week.activities.get(), people="peple")
    alice.post(address)
    assert list(map(cards, pupils)) == [
        [(own, ["because"]), shared, (f"{own} (2)", ["people"])],
        [shared],
        [shared],
    ]


def test_extra_practice_is_not_copied_and_does_not_bury_the_lists(alice, year3, week, time_machine):
    make_class(alice.user, name="Year 4")
    submit(alice, page(alice, year3, "practice/").select_one("[data-class-words]"))
    alice.post(f"/classes/{year3.pk}/practice/assign-each/")
    assert texts(page(alice, year3, "lists/copy/"), ".ticks label:has([checked])") == ["Week 1"]
    assert len(page(alice, year3, "lists/").select("[data-list]")) == 3

    time_machine.shift(timedelta(days=22))
    alice.force_login(alice.user)
    assert len(page(alice, year3, "lists/").select("[data-list]")) == 2
    assert len(page(alice, year3, "progress/").select("[name=assignment] option")) == 2


def test_a_pupils_own_words_keep_an_unfinished_tests_secret(alice, year3, pupils, time_machine):
    ann, ben, cy = pupils
    test = make_assignment(year3, ["because", "friend"], ["test"]).activities.get()
    spell(ann, None, 1, people="peple")
    spell(ann, test, because="becos")
    spell(ben, test, because="becos", friend="friend")
    spell(cy, test, because="becos")
    practice = page(alice, year3, "practice/")
    assert by_pupil(practice, ".word") == {"Ann": ["people"], "Ben": ["because"]}
    assert texts(practice, "[data-in-a-test] bdi") == ["Ann, Cy"]

    alice.post(practice.select_one("[data-everyone]")["action"])
    made = Assignment.objects.filter(whole_class=False).order_by("pk")
    assert [list(each.spelling_list.sentences) for each in made] == [["people"], ["because"]]
    time_machine.shift(timedelta(days=8))
    assert by_pupil(page(alice, year3, "practice/"), ".word")["Cy"] == ["because"]
