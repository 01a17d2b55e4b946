"""An author's pages: their list of puzzles, a new one, and each one's own page."""

from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from lexicon.live import current_lexicon
from puzzles.accounts.visitors import visitor_of
from puzzles.core.links import read_code
from puzzles.core.state import RoundState
from puzzles.editing.authoring import editing
from puzzles.editing.authoring.forms import (
    NewPuzzleForm,
    PreviewForm,
    TextForm,
    WordsForm,
    makeable_games,
)
from puzzles.editing.authoring.kind import taken_down
from puzzles.editing.authoring.models import MAX_PUZZLES, AuthoredPuzzle
from puzzles.editing.authoring.pasted import report_on
from puzzles.editing.authoring.views.access import author_only, served
from puzzles.kit import CannotMake, Choice
from puzzles.web.formats import date_as
from puzzles.web.lanes import PUZZLES, SEARCHES, in_lane
from puzzles.web.rates import RateLimited


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    """`?game=` chooses the game, and `?like=` starts from the words of an earlier puzzle."""
    user = visitor_of(request).user
    if user is None:
        return render(request, "authoring/welcome.html", {"makeable": makeable_games()})
    initial = {"game": request.GET.get("game") or next(map(str, makeable_games()), "")}
    code = read_code(request.GET.get("like", ""))
    form = NewPuzzleForm(initial=initial)
    if earlier := served().filter(code=code, author__user=user, taken_down=False).first():
        form.initial = initial | {"title": earlier.title}
        form.start_from(earlier)
    return _index(request, form)


@require_POST
@in_lane(PUZZLES)
def preview(request: HttpRequest) -> HttpResponse:
    """How a list is read, for the page on which it is being typed."""
    if visitor_of(request).user is None:
        raise PermissionDenied
    form = PreviewForm(request.POST)
    form.takes_title = "title" in request.POST
    form.full_clean()
    return render(request, "authoring/preview.html#reading", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@in_lane(SEARCHES)
def create(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    if visitor.user is None:
        return redirect_to_login(reverse("make"))
    if request.method != "POST":
        return redirect("make")
    form = NewPuzzleForm(request.POST)
    if form.is_ready():
        # Not its words, which are the answers.
        title = gettext("Words for %(date)s") % {"date": date_as(visitor.today, "day")}
        fields = form.puzzle_fields()
        fields["title"] = fields["title"] or title
        try:
            return redirect("own-puzzle", editing.create(visitor=visitor, **fields).code)
        except (CannotMake, editing.CannotChange, RateLimited) as error:
            form.refuse(error)
    return _index(request, form)


@require_safe
@in_lane(PUZZLES)
@author_only
def own_puzzle(request: HttpRequest, authored: AuthoredPuzzle) -> HttpResponse:
    return own_page(request, authored)


@require_safe
@author_only
def big_screen(request: HttpRequest, authored: AuthoredPuzzle) -> HttpResponse:
    if authored.taken_down:
        raise taken_down()
    return render(request, "authoring/screen.html", {"authored": authored, "game": authored.game})


def own_page(request: HttpRequest, authored: AuthoredPuzzle, **forms: Any) -> HttpResponse:
    """`forms` holds the one that was sent, if it has to be shown again."""
    context = {"authored": authored, "game": authored.game, "players": authored.entries.count()}
    if authored.taken_down:
        return render(request, "authoring/taken_down.html", context)
    puzzle, lexicon = authored.puzzle, current_lexicon()
    words_form = WordsForm()
    words_form.start_from(authored)
    context |= {
        "puzzle": puzzle,
        "board": puzzle.board,
        "state": RoundState(puzzle, 1, None, {}, puzzle.lexicon, timezone.now()),
        "report": report_on(authored, lexicon),
        "frozen": editing.why_frozen(authored),
        "words_form": words_form,
        "text_form": TextForm(instance=authored),
    }
    if authored.would_spoil(visitor_of(request)):
        context["answers_withheld"] = True
    else:
        context |= _answers(authored)
    return render(request, "authoring/puzzle.html", context | forms)


def _answers(authored: AuthoredPuzzle) -> dict[str, Any]:
    puzzle, lexicon = authored.puzzle, authored.puzzle.lexicon
    listed = {*puzzle.own_words, *authored.spare}
    answers = [answer.word for answer in puzzle.game.answers(puzzle.board, lexicon)]
    return {
        "spare": sorted(filter(lexicon.is_askable, authored.spare), key=lexicon.language.sort_key),
        "other_answers": [word for word in answers if word not in listed],
        "choices": [
            Choice(key, label, tuple(filter(lexicon.is_askable, pool)))
            for key, label, pool in authored.choices
        ],
    }


def _index(request: HttpRequest, form: NewPuzzleForm) -> HttpResponse:
    own = served().filter(author__user=request.user.pk).annotate(players=Count("entries"))
    context = {
        "form": form,
        "makeable": makeable_games(),
        "own": own.order_by("-created_at", "-pk").defer("board_as_made", "spare", "choices"),
        "most": MAX_PUZZLES,
    }
    return render(request, "authoring/index.html", context)
