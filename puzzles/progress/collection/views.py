from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import chain, islice
from typing import Any, NamedTuple
from uuid import UUID

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from lexicon.dictionary.definitions import credits_for
from lexicon.dictionary.screening import senses_to_show
from lexicon.live import current_lexicon
from puzzles.accounts.decorators import is_htmx, players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import find_puzzle
from puzzles.core.models import Move, Puzzle
from puzzles.core.registry import games
from puzzles.core.views.puzzles import requested_round
from puzzles.kit import Game
from puzzles.progress.collection.collection import CollectedWord, Collection
from puzzles.progress.collection.finds import finds_of
from puzzles.progress.collection.templatetags.collection import round_rewards

WORDS_A_PAGE = 20


class PuzzleAndDate(NamedTuple):
    """Where and when a move was made."""

    puzzle: Puzzle
    day: date


@require_safe
def milestones(request: HttpRequest) -> HttpResponse:
    collection = _collection(request)
    if waiting := _while_reading(request, collection):
        return waiting
    occasions = _occasions(request, (each.move_id for each in collection.earned))
    # The games in which the player has earned most come first.
    earned_in = Counter(each.game for each in collection.earned)
    latest = list(islice(collection.words(newest_first=True), 1))
    context = _word_list(request, collection, latest) | {
        "games_on": games(),
        "rows": [
            {"standing": each, "game": each.game, "earned": occasions.get(each.move_id)}
            for each in sorted(collection.standings, key=lambda each: -earned_in[each.game])
        ],
    }
    return render(request, "collection/milestones.html", context)


@require_safe
def words(request: HttpRequest, key: str) -> HttpResponse:
    collection = _collection(request)
    if waiting := _while_reading(request, collection):
        return waiting
    group = next((each for each in collection.groups if each.key == key), None)
    if group is None:
        raise Http404
    found = list(collection.words(group, newest_first=True))
    order = request.GET.get("order")
    if order == "alphabetical":
        found.sort(key=lambda each: collection.lexicon.language.sort_key(each.word))
    elif order == "longest":
        found.sort(key=lambda each: -len(each.word))
    else:
        order = "newest"
    page = Paginator(found, WORDS_A_PAGE).get_page(request.GET.get("page"))
    context = _word_list(request, collection, list(page)) | {
        "group": group,
        "page": page,
        "order": order,
    }
    return render(request, "collection/words.html", context)


@require_safe
@players_only
def earned(request: HttpRequest, game: Game[Any], key: UUID) -> HttpResponse:
    """What a round has earned, for a page whose round is won but still open."""
    state = requested_round(request, find_puzzle(game, key))
    return render(request, "collection/news.html", round_rewards(state, visitor_of(request)))


def _collection(request: HttpRequest) -> Collection:
    return Collection(finds_of(visitor_of(request).player), current_lexicon())


def _while_reading(request: HttpRequest, collection: Collection) -> HttpResponse | None:
    """A long history takes several requests the first time. The page asks until it is read."""
    if not collection.finds.rounds_unread:
        return HttpResponseClientRefresh() if is_htmx(request) else None
    read = len(collection.finds.rounds)
    context = {"read": read, "total": read + collection.finds.rounds_unread}
    partial = "#progress" if is_htmx(request) else ""
    return render(request, f"collection/reading.html{partial}", context)


def _word_list(
    request: HttpRequest, collection: Collection, found: list[CollectedWord]
) -> dict[str, Any]:
    occasions = _occasions(request, (each.move_id for each in found))
    senses = {each.word: senses_to_show(each.word, collection.lexicon)[:1] for each in found}
    entries = [
        {"word": each.word, "senses": senses[each.word], "found": occasions.get(each.move_id)}
        for each in found
    ]
    credit = " ".join(map(_, credits_for(chain(*senses.values()))))
    return {"collection": collection, "entries": entries, "credit": credit}


def _occasions(
    request: HttpRequest, move_ids: Iterable[int | None]
) -> dict[int | None, PuzzleAndDate]:
    visitor = visitor_of(request)
    moves = Move.objects.filter(pk__in=list(filter(None, move_ids))).select_related("round__puzzle")
    return {
        move.pk: PuzzleAndDate(move.round.puzzle, visitor.date_at(move.made_at))
        for move in moves.defer("round__puzzle__stored_board")
    }
