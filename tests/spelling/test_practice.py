"""A missed word comes back until it is learnt."""

import random
from datetime import timedelta

import pytest

from puzzles.teaching.assignments.editing import edit_list
from puzzles.teaching.spelling.exercises import DAILY_WORDS, missed_words, own_practice
from puzzles.teaching.spelling.models import Try
from puzzles.teaching.spelling.practice import sentences_for, words_to_practise
from tests.classes.school import make_class
from tests.spelling.lessons import TODAY, a_try, set_activity


def day(number):
    return TODAY + timedelta(number)


def schedule(school_class):
    return [(each.word, (each.due_on - TODAY).days) for each in words_to_practise(school_class)]


def test_the_gaps_grow_until_it_is_right_first_time_on_three_days(year3, ann):
    for typed, on, then in [
        ("beleive", 0, [("believe", 1)]),
        ("believe", 0, [("believe", 1)]),
        ("believe", 1, [("believe", 4)]),
        ("believe", 1, [("believe", 4)]),
        ("believe", 4, [("believe", 11)]),
        ("belive", 11, [("believe", 12)]),
        ("believe", 12, [("believe", 15)]),
        ("believe", 20, [("believe", 27)]),
        ("believe", 27, []),
        ("beleive", 90, [("believe", 91)]),
    ]:
        a_try(ann, "believe", typed, day(on)).save()
        assert schedule(year3) == then


def test_it_is_the_same_word_in_a_later_list(year3, ann):
    a_try(ann, "don't", "dont", activity=set_activity(year3, ["don't"])).save()
    a_try(ann, "don’t", "don't", day(7), set_activity(year3, ["don’t"], "test")).save()
    assert schedule(year3) == [("don't", 10)]


def test_a_word_and_its_sentence_outlive_their_list(year3, ann):
    activity = set_activity(year3, ["their|It is their ball."])
    a_try(ann, "their", "there", activity=activity, sentence="Their dog.").save()
    assert sentences_for(year3, ["their"]) == {"their": "It is their ball."}
    year3.lists.all().delete()
    assert schedule(year3) == [("their", 1)]
    assert sentences_for(year3, ["their"]) == {"their": "Their dog."}


@pytest.mark.parametrize("days_later", [0, 10], ids=["while it is set", "once it is past"])
def test_nobody_practises_a_slip_that_the_teacher_has_corrected(
    year3, ann, days_later, time_machine
):
    activity = set_activity(year3, ["recieve", "said", "to"])
    a_try(ann, "recieve", "receive", activity=activity).save()
    a_try(ann, "recieve", "receive").save()
    a_try(ann, "said", "sed", activity=activity).save()
    time_machine.shift(timedelta(days_later))
    edit_list(year3.lists.get(), "Week 1", dict.fromkeys(["receive", "said", "to"], ""))
    assert schedule(year3) == [("said", 1)]


def test_last_weeks_words_come_back_when_one_list_is_refilled_each_week(year3, ann, time_machine):
    a_try(ann, "light", "lite", activity=set_activity(year3, ["light", "said", "to"])).save()
    time_machine.shift(timedelta(7))
    edit_list(year3.lists.get(), "This week", dict.fromkeys(["night", "was", "to"], ""))
    assert schedule(year3) == [("light", 1)]


def test_a_pupil_takes_their_words_to_another_class(alice, year3, ann):
    a_try(ann, "said", "sed", activity=set_activity(year3, ["said"])).save()
    ann.school_class = make_class(alice.user, names=[], name="Year 4")
    ann.save()
    assert (schedule(year3), schedule(ann.school_class)) == ([], [("said", 1)])


def test_a_day_has_a_few_words_and_no_more_come_when_they_are_done(ann):
    words = [f"word{letter}" for letter in "zyxwvutsrqponml"]
    Try.objects.bulk_create(a_try(ann, word, "", day(n - 20)) for n, word in enumerate(words))

    def asked(on):
        exercise = own_practice(ann, on, missed_words(ann))
        return [question.word for question in exercise.questions], exercise.left

    assert asked(TODAY) == (words[:DAILY_WORDS], DAILY_WORDS)
    Try.objects.bulk_create(a_try(ann, word, word) for word in words[:DAILY_WORDS])
    assert asked(TODAY) == (words[:DAILY_WORDS], 0)
    assert asked(day(1)) == (words[DAILY_WORDS:], 5)


def plain_model(tries):
    """Goes through the tries one at a time, as a teacher with a notebook would."""
    notebook = {}
    for each in sorted(tries, key=lambda each: each.made_on):
        entry = notebook.get((each.pupil_id, each.word))
        if not each.correct:
            notebook[each.pupil_id, each.word] = [each.made_on]
        elif entry and each.number == 1 and each.made_on not in entry:
            entry.append(each.made_on)
    gaps = {1: 1, 2: 3, 3: 7}
    return {
        (*key, days[0], len(days) - 1, days[-1] + timedelta(gaps[len(days)]))
        for key, days in notebook.items()
        if len(days) in gaps
    }


@pytest.mark.parametrize("seed", range(4))
def test_it_agrees_with_a_plain_model(alice, year3, seed, django_assert_max_num_queries):
    dice, pupils = random.Random(seed), list(year3.pupils.all())
    stranger = make_class(alice.user, names=["Di"], name="Year 4").pupils.get()
    tries = [
        a_try(
            dice.choice([*pupils, stranger]),
            word := f"word{dice.randrange(15)}",
            word if dice.random() < 0.8 else "wrong",
            day(dice.randrange(10)),
            number=dice.choice([1, 1, 1, 2]),
        )
        for _ in range(500)
    ]
    Try.objects.bulk_create(tries)
    with django_assert_max_num_queries(3):
        found = words_to_practise(year3)
    assert sorted(found) == sorted(plain_model(each for each in tries if each.pupil != stranger))
    assert {each.days_right for each in found} == {0, 1, 2}
