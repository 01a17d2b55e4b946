from typing import Any

from django.core.signing import BadSignature, Signer
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from lexicon.live import site_language
from puzzles.accounts.unsent_work import accepts_unsent_work
from puzzles.core.access import NotServed
from puzzles.core.parsing import MalformedRequest
from puzzles.teaching.assignments.models import Activity, Assignment
from puzzles.teaching.classes.access import pupil_required, teacher_required
from puzzles.teaching.classes.models import Pupil, SchoolClass
from puzzles.teaching.spelling import exercises
from puzzles.teaching.spelling.answering import add_try, record_try, record_try_at_deleted_work
from puzzles.teaching.spelling.exercises import Exercise
from puzzles.teaching.spelling.forms import LONGEST_TYPED, TryForm
from puzzles.teaching.spelling.sentences import around_word, spoken
from puzzles.web.rates import MOVES, limited

# Offered as keys, since a school's tablets often have another language's keyboard.
ACCENTED_LETTERS = {"es": "áéíóúüñ", "fr": "éèêëàâçîïôùûüœ"}


@require_safe
@pupil_required
def spell(request: HttpRequest, pupil: Pupil, activity_id: int) -> HttpResponse:
    assignments = Assignment.objects.for_pupil(pupil).opened_by(pupil.school_class.today)
    activity = _find(activity_id, assignments)
    exercise = exercises.assigned(pupil, activity, exercises.latest_attempt(pupil, activity))
    if exercise.can_be_repeated and request.GET.get("attempt") == str(exercise.attempt + 1):
        exercise = exercises.of_activity(activity, attempt=exercise.attempt + 1)
    return _page(request, exercise, reverse("spell-try", args=[activity.pk]), pupil)


@require_safe
@pupil_required
def practise(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    today = pupil.school_class.today
    exercise = exercises.own_practice(pupil, today, exercises.missed_words(pupil))
    if not exercise.questions:
        return redirect("pupil-home")
    return _page(request, exercise, reverse("own-practice-try"), pupil)


@accepts_unsent_work
@require_POST
@limited(MOVES)
@pupil_required
def send_try(request: HttpRequest, pupil: Pupil, activity_id: int | None = None) -> HttpResponse:
    sent = _read(request.POST)
    activity = None
    if activity_id is not None:
        # The try may have waited on a tablet while its assignment was changed or its pupil moved.
        asked_in = _asked_in(pupil, activity_id, sent)
        if asked_in and not Activity.objects.filter(pk=activity_id).exists():
            record_try_at_deleted_work(pupil, asked_in, sent)
            return render(request, "spelling/reply.html")
        own = Assignment.objects.opened_by(pupil.school_class.today).filter(
            Q(whole_class=True) | Q(pupils=pupil), spelling_list__school_class=pupil.school_class
        )
        activity = _find(activity_id, Assignment.objects.all() if asked_in else own)
    return _reply(request, record_try(pupil, activity, sent), sent, pupil)


@require_http_methods(["GET", "HEAD", "POST"])
@limited(MOVES)
@teacher_required
def preview(request: HttpRequest, school_class: SchoolClass, activity_id: int) -> HttpResponse:
    """Nothing is stored, so with each try the page sends those that came before."""
    assignments = Assignment.objects.filter(spelling_list__school_class=school_class)
    exercise = exercises.of_activity(_find(activity_id, assignments))
    if request.method != "POST":
        return _page(request, exercise, request.path, None)
    for earlier in request.POST.getlist("earlier"):
        add_try(exercise, _read(QueryDict(earlier)))
    add_try(exercise, sent := _read(request.POST))
    return _reply(request, exercise, sent, None)


def _find(activity_id: int, assignments: QuerySet[Assignment]) -> Activity:
    activities = Activity.objects.select_related("assignment__spelling_list").filter(
        type__in=[Activity.Type.PRACTICE, Activity.Type.TEST], assignment__in=assignments
    )
    if activity := activities.filter(pk=activity_id).first():
        return activity
    raise NotServed(_("This work isn’t here any more."))


def _signer(pupil: Pupil, activity_id: int, word: str) -> Signer:
    """A page signs each word, so that a late try can prove that its pupil was asked it."""
    return Signer(salt=f"spell it {pupil.pk} {activity_id} {word}")


def _asked_in(pupil: Pupil, activity_id: int, sent: dict[str, Any]) -> str:
    """The type of activity that the try's signature names, or "" if it is not good."""
    try:
        return _signer(pupil, activity_id, sent["word"]).unsign(sent["signature"])
    except BadSignature:
        return ""


def _read(data: QueryDict) -> dict[str, Any]:
    form = TryForm(data)
    if not form.is_valid():
        raise MalformedRequest(_("That answer could not be read."))
    return form.cleaned_data


def _page(request: HttpRequest, exercise: Exercise, url: str, pupil: Pupil | None) -> HttpResponse:
    language = site_language()
    in_words = {each for question in exercise.questions for each in question.word if each.isalpha()}
    unusual = sorted(letter for letter in in_words if not letter.isascii())

    def signature(word: str) -> str:
        activity = exercise.activity
        return _signer(pupil, activity.pk, word).sign(activity.type) if pupil and activity else ""

    for_script = {
        "url": url,
        "attempt": exercise.attempt,
        "isTest": exercise.is_test,
        "isPreview": pupil is None,
        "seesWords": bool(pupil and pupil.sees_words),
        "language": language.code,
        "now": timezone.now().timestamp(),
        "questions": [
            {
                "word": question.word,
                "signature": signature(question.word),
                "text": question.text,
                "sentence": spoken(question.sentence, question.text),
                "around": around_word(question.sentence, question.text),
                "done": question.is_done,
            }
            for question in exercise.questions
        ],
    }
    context = {
        "exercise": exercise,
        "pupil": pupil,
        "for_script": for_script,
        "keys": list(dict.fromkeys([*ACCENTED_LETTERS.get(language.base, ""), *unusual])),
        "longest_typed": LONGEST_TYPED,
    }
    return render(request, "spelling/exercise.html", context)


def _reply(
    request: HttpRequest, exercise: Exercise, sent: dict[str, Any], pupil: Pupil | None
) -> HttpResponse:
    context: dict[str, Any] = {"exercise": exercise, "pupil": pupil}
    if not exercise.is_test and (question := exercise.question_for(sent["word"])):
        judged = next((each for each in question.tries if each.key == sent["key"]), None)
        context |= {"question": question, "judged": judged}
    return render(request, "spelling/reply.html", context)
