from django import template
from django.http import HttpRequest

from puzzles.core.state import RoundState
from puzzles.review.review import Review

register = template.Library()


@register.simple_tag
def review_of(state: RoundState, request: HttpRequest) -> Review:
    return Review(state, request.GET)
