from typing import Any

from django import template
from django.core.paginator import Paginator
from django.http import HttpRequest

from puzzles.teaching.classes.models import Pupil
from puzzles.teaching.reports.choosing import opened_for
from puzzles.teaching.reports.missed_words import misspellings_of, words_to_learn
from puzzles.teaching.reports.results import results_of
from puzzles.teaching.spelling.models import Try
from puzzles.teaching.spelling.practice import DAYS_TO_LEARN, sentences_for

# About a term's worth.
ASSIGNMENTS_ON_A_PAGE = 13

register = template.Library()


@register.simple_tag
def pupil_report(pupil: Pupil, request: HttpRequest) -> dict[str, Any]:
    school_class, misspellings = pupil.school_class, misspellings_of(pupil)
    pages = Paginator(opened_for(pupil).with_details(), ASSIGNMENTS_ON_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    [own] = words_to_learn(school_class, [pupil])
    next_words = [each.word for each in own.next_words]
    return {
        "page": page,
        "results": results_of(school_class, list(page), [pupil]),
        "keeps_missing": [
            (each, list(dict.fromkeys(misspellings[each.word]))) for each in own.keeps_missing
        ],
        "next_words": list(sentences_for(school_class, next_words).items()),
        "more_words": len(own.words) - len(next_words),
        "days_to_learn": DAYS_TO_LEARN,
        "days_practised": pupil.tries.filter(type=Try.Type.OWN).dates("made_on", "day").count(),
    }
