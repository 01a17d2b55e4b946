"""Reviewers edit definitions and clues, and players report definitions."""

import pytest
from django.contrib.auth.models import Group

from lexicon.dictionary.clues import clue_for
from lexicon.dictionary.definitions import define
from lexicon.models import SenseEdit
from lexicon.workbench.reviewers import GROUP_NAME
from puzzles.editing.appeals import filing
from tests.appeals.steps import QUEUE, answer, appeal, has_news, make, outcomes, queue, reports

PAGE = "/admin/lexicon/word/selfie/review/"
SHIPPED = "a photograph that one takes of oneself"


@pytest.fixture
def editor(client, django_user_model):
    user = django_user_model.objects.create_user("editor")
    user.groups.add(Group.objects.get(name=GROUP_NAME))
    client.force_login(user)
    return client


def shown(player, word="selfie"):
    return [sense.text for sense in player.get(f"/words/{word}/").context["senses"]]


def hide(editor):
    return editor.post(PAGE, {"hide": define("selfie")[0].key}, follow=True)


def write(editor, text, part="noun"):
    return editor.post(PAGE, {"write": "", "part_of_speech": part, "text": text}, follow=True)


def undo(editor, edit):
    return editor.post(PAGE, {"undo": edit.pk}, follow=True)


def test_a_hidden_sense_leaves_the_word_and_its_forms_until_that_is_undone(editor, guest):
    hide(editor)
    assert "Hidden by editor" in hide(editor).text
    assert shown(guest) == shown(guest, "selfies") == []
    undo(editor, SenseEdit.objects.get())
    assert shown(guest) == [SHIPPED]
    assert "undone already" in undo(editor, SenseEdit.objects.get()).text


def test_a_written_sense_comes_first_and_reaches_the_forms_of_its_part_of_speech(editor, guest):
    write(editor, "a <b>self</b>-portrait")
    write(editor, "said when posing", "interjection")
    assert shown(guest) == ["a <b>self</b>-portrait", "said when posing", SHIPPED]
    assert shown(guest, "selfies") == ["a <b>self</b>-portrait", SHIPPED]
    page = guest.get("/words/selfie/").text
    assert "&lt;b&gt;self" in page
    assert "(by a reviewer)" in page


@pytest.mark.parametrize(
    ("text", "error"),
    [(" ", "required"), ("x" * 201, "at most 200"), ("a Walrus photo", "blocked word")],
)
def test_a_bad_definition_is_refused_and_kept_in_the_form(editor, text, error):
    make("walrus", "blocked")
    page = write(editor, text)
    assert error in page.text
    assert page.context["sense_form"]["text"].value() == text
    assert not page.context["form"].errors
    assert not SenseEdit.objects.exists()


@pytest.mark.parametrize("data", [{"hide": ""}, {"hide": "tea%1:13:00::"}, {"undo": "x"}])
def test_a_button_that_names_nothing_changes_nothing(editor, data):
    assert "warning" in editor.post(PAGE, data, follow=True).text
    assert not SenseEdit.objects.exists()


def test_a_player_cannot_edit(alice):
    assert alice.post(PAGE, {"hide": define("selfie")[0].key}, follow=True).status_code == 403
    assert not SenseEdit.objects.exists()


def test_a_report_is_upheld_while_an_edit_stands(editor, alice):
    appeal(alice, "selfie", "definition")
    make("selfie", "valid")
    assert queue(editor) == [("selfie", "definition", 1)]
    assert SHIPPED in editor.get(QUEUE).text

    hide(editor)
    write(editor, "a self-portrait")
    assert has_news(alice)
    assert [(each.outcome, each.effect) for each in reports(alice)] == [
        ("upheld", "The definition has been changed.")
    ]
    first, second = SenseEdit.objects.order_by("pk")
    undo(editor, second)
    assert (queue(editor), has_news(alice)) == ([], False)
    undo(editor, first)
    assert (len(queue(editor)), has_news(alice), outcomes(alice)) == (1, True, ["waiting"])


def test_a_report_can_be_declined_and_is_in_the_players_download(editor, alice):
    appeal(alice, "selfie", "definition")
    answer(editor, "selfie", "decline", "definition", reason="It is right")
    [row] = alice.post("/accounts/download/").json()["appeals"]
    assert (row["claim"], row["outcome"], row["reason"]) == (
        "Poor definition",
        "declined",
        "It is right",
    )


def test_reports_count_towards_the_days_appeals(alice, monkeypatch):
    monkeypatch.setattr(filing, "MAX_A_DAY", 1)
    assert appeal(alice, "selfie", "definition").status_code == 200
    assert appeal(alice, "tea", "definition").status_code == 429


def test_a_word_that_does_not_score_has_no_definition_to_report(alice):
    assert appeal(alice, "zzzq", "definition").status_code == 409


def write_clue(editor, text):
    data = {"clue": "", "clue-part_of_speech": "noun", "clue-text": text}
    return editor.post(PAGE, data, follow=True)


def test_the_latest_clue_reaches_the_words_forms_until_it_is_undone(editor, guest, shipped):
    write_clue(editor, "a snap of your own face")
    write_clue(editor, "an <b>arm's</b>-length photo")
    page = write_clue(editor, "an <b>arm's</b>-length photo").text
    assert "reads: “An &lt;b&gt;arm" in page
    assert shown(guest) == [SHIPPED]
    first, second = SenseEdit.objects.order_by("pk")
    undo(editor, second)
    assert clue_for("selfies", shipped) == "A snap of your own face (plural)"
    undo(editor, first)
    assert clue_for("selfie", shipped) == "A photograph that one takes of oneself"


def test_a_hidden_sense_is_no_clue_and_a_written_one_takes_its_place(editor, shipped):
    hide(editor)
    assert clue_for("selfies", shipped) == ""
    write(editor, "a self-portrait")
    assert clue_for("selfie", shipped) == "A ___-portrait"


@pytest.mark.parametrize(
    ("text", "error"),
    [("Selfies, but one", "gives the word away"), ("___?", "some words"), ("x" * 91, "at most 90")],
)
def test_a_bad_clue_is_refused_and_kept_in_the_form(editor, text, error):
    page = write_clue(editor, text)
    assert error in page.text
    assert page.context["clue_form"]["text"].value() == text
    assert not SenseEdit.objects.exists()


def test_a_new_clue_does_not_answer_a_report_of_the_definition(editor, alice):
    appeal(alice, "selfie", "definition")
    write(editor, "a portrait")
    write_clue(editor, "a snap of your own face")
    undo(editor, SenseEdit.objects.get(is_clue=False))
    assert outcomes(alice) == ["waiting"]
