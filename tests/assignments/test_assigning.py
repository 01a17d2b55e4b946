"""Today is Monday 1 March 2027."""

from datetime import date

import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile

from lexicon.words import Status
from puzzles.core.models import Puzzle
from puzzles.teaching.assignments import assigning
from puzzles.teaching.assignments.models import Assignment, SpellingList
from tests.assignments.work import make_assignment
from tests.classes.school import make_class, signed_in
from tests.lexicon.test_uploads import workbook
from tests.playing import attribute

TERM = "Week 1\tWeek 2\tWeek 3\ncat\tdog\then\nbecause\tfriend\tpeople"


def fields_of(response):
    """What a browser would send from the page's form."""
    fields = {}
    for box in BeautifulSoup(response.text, "html.parser").select(".form [name]"):
        if box.name == "textarea":
            value = box.text.removeprefix("\n")
        elif box.name == "select":
            value = (box.select_one("[selected]") or box.option)["value"]
        elif box["type"] in ("submit", "file") or (
            box["type"] == "checkbox" and not box.has_attr("checked")
        ):
            continue
        else:
            value = box.get("value", "")
        fields.setdefault(box["name"], []).append(value)
    return fields


def submit(browser, page, **changes):
    return browser.post(page.wsgi_request.get_full_path(), fields_of(page) | changes)


def schedule(school_class):
    assignments = Assignment.objects.for_class(school_class).order_by("opens_on")
    return [(str(each), f"{each.opens_on:%d %b}", f"{each.due_on:%d %b}") for each in assignments]


@pytest.fixture
def form(alice, year3):
    return alice.get(f"/classes/{year3.pk}/assign/")


def test_pasting_words_and_pressing_assign_is_enough(alice, year3, form):
    words = ["to", "don't", "co-operate", "ice cream", "February", "items"]
    page = alice.get(submit(alice, form, text="\r\n".join(words)).url)
    assert schedule(year3) == [("List 1", "01 Mar", "08 Mar")]
    assert attribute(page, "data-activity") == ["Spell it: practice", "Spell it: test"]
    assert [word.replace("&#x27;", "'") for word in attribute(page, "data-word")] == words


def test_a_term_is_previewed_corrected_and_assigned_around_a_holiday(alice, year3, form):
    preview = submit(alice, form, text=f"Spring words\n{TERM}", activities=["hunt"])
    assert attribute(preview, "data-list") == ["Week 1", "Week 2", "Week 3"]
    assert attribute(preview, "data-ignored") == ["Spring words"]
    assert not SpellingList.objects.exists()

    words = ["cat - The cat sat.\nbecause", "dog, friend, don't", "hen"]
    submit(alice, preview, words=words, title=["Cats", "Week 2", "Week 3"], holidays="2027-03-09")
    assert schedule(year3) == [
        ("Cats", "01 Mar", "15 Mar"),
        ("Week 2", "15 Mar", "22 Mar"),
        ("Week 3", "22 Mar", "29 Mar"),
    ]
    assert [each.sentences for each in year3.lists.all()][:2] == [
        {"cat": "The cat sat.", "because": ""},
        {"dog": "", "friend": "", "don't": ""},
    ]
    assert not Puzzle.objects.exists()


@pytest.mark.parametrize(("pressed", "label"), [({}, "assign"), ({"save": "1"}, "save")])
def test_the_button_that_confirms_is_beside_the_preview(alice, form, pressed, label):
    def buttons(page):
        return [
            each.text
            for each in BeautifulSoup(page.text, "html.parser").select("#preview .primary")
        ]

    assert buttons(submit(alice, form, text=TERM, preview="1")) == []
    asked = submit(alice, form, text=TERM, **pressed)
    corrected = submit(alice, asked, title=["A", "B", "C"], preview="1")
    assert buttons(asked) == buttons(corrected) == [f"That’s right: {label}"]
    assert submit(alice, corrected, **pressed).status_code == 302


def test_corrections_lapse_when_the_reading_is_switched(alice, form):
    preview = submit(alice, form, text=TERM, preview="1")
    switched = submit(alice, preview, layout="one")
    assert attribute(switched, "data-list") == ["List 1"]
    assert not SpellingList.objects.exists()


def test_a_workbook_with_a_sheet_for_each_week_is_saved_and_assigned_later(alice, year3, ann, form):
    sheets = {"Pets": [["Word", "Sentence"], ["cat", "The cat sat."]], "Farm": [["hen"], [True]]}
    upload = SimpleUploadedFile("term.xlsx", workbook(**sheets))
    preview = submit(alice, form, file=upload, preview="1")
    submit(alice, preview, save="1", activities=[])
    assert [(each.title, each.sentences) for each in year3.lists.all()] == [
        ("Pets", {"cat": "The cat sat."}),
        ("Farm", {"hen": "", "True": ""}),
    ]
    assert schedule(year3) == []

    ticked = {"list": [each.pk for each in year3.lists.all()]}
    submit(alice, alice.get(f"/classes/{year3.pk}/lists/assign/", ticked), pupils=ann.pk)
    assert schedule(year3) == [("Pets", "01 Mar", "08 Mar"), ("Farm", "08 Mar", "15 Mar")]
    assert ann.assignments.filter(whole_class=False).count() == 2


def test_a_likely_slip_or_a_sensitive_word_is_pointed_out_once(alice, year3, form, shipped):
    sensitive = shipped.words(Status.SENSITIVE)[0]
    page = submit(alice, form, text=f"beleive, friend, {sensitive}")
    assert "Check the spelling of: beleive (" in page.text
    assert f"adult sense: {sensitive}." in page.text
    assert schedule(year3) == []
    assert submit(alice, page).status_code == 302


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"text": " "}, "Paste or type some words."),
        ({"activities": []}, "Tick at least one activity."),
        ({"opens_on": "2027-03-09"}, "be due before it opens"),
        ({"opens_on": "2027-02-01", "due_on": "2027-02-08"}, "That day has passed."),
        ({"due_on": "9999-12-31"}, "Check the year"),
        ({"text": "to, be", "activities": "hunt"}, "can go in a puzzle"),
        ({"text": "cat\n" + "a" * 65}, "up to 64 characters"),
        ({"text": "cat, fuck"}, "Word 2, or its sentence, isn’t allowed"),
        ({"text": "\n".join(f"cat{n}" for n in range(101))}, "This list has 101 words"),
        ({"file": SimpleUploadedFile("term.ods", b"PK\x03\x04")}, "Save it as .xlsx"),
    ],
)
def test_a_fault_is_named_and_nothing_is_saved_or_lost(alice, form, changes, message):
    changes = {"text": "cat, dog"} | changes
    page = submit(alice, form, **changes)
    assert message in page.text
    assert fields_of(page)["text"] == [changes["text"]]
    assert not SpellingList.objects.exists()


@pytest.mark.parametrize("limit", ["MAX_LISTS", "MAX_ASSIGNMENTS"])
def test_a_term_that_would_pass_a_limit_is_refused_whole(alice, form, monkeypatch, limit):
    monkeypatch.setattr(assigning, limit, 2)
    assert "A class can have 2 " in submit(alice, submit(alice, form, text=TERM)).text
    assert not SpellingList.objects.exists()


def test_a_term_is_copied_with_its_dates_moved_and_without_its_pupils(alice, bob, year3, ann):
    make_assignment(year3, {"cat": "A cat."}, ["test", "scramble"], opens_in=-28)
    make_assignment(year3, title="Week 2", opens_in=-14)
    make_assignment(year3, title="For Ann", pupils=[ann])
    year4, others = make_class(alice.user, name="Year 4"), make_class(bob.user)
    page = alice.get(f"/classes/{year3.pk}/lists/copy/")
    assert submit(alice, page, target=others.pk).status_code == 200
    assert submit(alice, page, lists="9" * 30).status_code == 200
    submit(alice, page, first=date(2027, 9, 6))
    assert schedule(year4) == [("Week 1", "06 Sep", "13 Sep"), ("Week 2", "20 Sep", "27 Sep")]
    first, _ = year4.lists.all()
    assert first.sentences == {"cat": "A cat."}
    assert assigning.chosen_activities(first.assignments.get()) == ["test", "scramble"]
    assert not others.lists.exists()


def test_only_its_teachers_reach_a_classs_lists(alice, bob, year3, ann):
    assignment = make_assignment(year3, activities=["scramble"])
    own, key = f"assignments/{assignment.pk}", assignment.spelling_list_id
    of_things = [
        *(f"lists/{key}/", f"lists/{key}/delete/", f"lists/assign/?list={key}"),
        *(f"{own}/", f"{own}/edit/", f"{own}/delete/", f"{own}/make/", f"{own}/withdraw/"),
        f"puzzles/{assignment.activities.get().pk}/replace/",
    ]
    pupil, bobs = signed_in(ann), make_class(bob.user)
    for path in ["assign/", "lists/", "lists/copy/", *of_things]:
        address = f"/classes/{year3.pk}/{path}"
        assert alice.get(address).status_code == (405 if path.endswith(("make/", "draw/")) else 200)
        assert bob.get(address).status_code == bob.post(address).status_code == 404
        assert pupil.get(address).url == pupil.post(address).url == "/pupil/"
    for path in of_things:
        assert "Week 1" not in bob.post(f"/classes/{bobs.pk}/{path}", follow=True).text
    assert schedule(year3) == [("Week 1", "01 Mar", "08 Mar")]
