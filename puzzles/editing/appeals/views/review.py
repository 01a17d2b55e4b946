"""The reviewers' queues. They count players, and never name one."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from lexicon.dictionary.definitions import dictionary_credit, shortlist, wiktionary_url
from lexicon.dictionary.screening import is_blocked, senses_to_review, senses_to_show
from lexicon.index import Lexicon
from lexicon.live import current_lexicon, fresh_snapshot
from lexicon.words import Status
from lexicon.workbench.decisions import DecisionError, decide
from lexicon.workbench.forms import DecisionForm
from lexicon.workbench.views.pages import admin_page, confirm, reviewer_of
from lexicon.workbench.views.workbench import PAGE_SIZE, decide_ticked
from puzzles.core.views.words import MAX_SENSES
from puzzles.editing.appeals import answering
from puzzles.editing.appeals.claims import Claim
from puzzles.editing.appeals.forms import DECLINE, AnswerForm, form_prefix
from puzzles.editing.appeals.models import Denial
from puzzles.editing.appeals.queues import most_refused, waiting_cases
from puzzles.editing.appeals.refusals import KEPT_FOR

SENSES_IN_QUEUE = 2


@require_http_methods(["GET", "POST"])
def appeals(request: HttpRequest) -> HttpResponse:
    lexicon = fresh_snapshot().lexicon
    cases = waiting_cases(lexicon)
    page = Paginator(cases, PAGE_SIZE).get_page(request.GET.get("page"))
    if request.method == "GET":
        forms = [AnswerForm(case, lexicon) for case in page]
    else:
        case = next((each for each in cases if form_prefix(each) == request.POST.get("case")), None)
        if case is None:
            messages.warning(request, _("That appeal has been answered already."))
            return redirect(request.get_full_path())
        form = AnswerForm(case, lexicon, request.POST)
        if form.is_valid():
            try:
                _answer(request, form)
                return redirect(request.get_full_path())
            except DecisionError as error:
                messages.error(request, str(error))
        forms = [form, *(AnswerForm(other, lexicon) for other in page if other != case)]
    rows = [_row(form, lexicon) for form in forms]
    return admin_page(
        request,
        "appeals/queue.html",
        _("Appeals"),
        page=page,
        rows=rows,
        credit=dictionary_credit(),
    )


def _answer(request: HttpRequest, form: AnswerForm) -> None:
    case, data, by = form.case, form.cleaned_data, reviewer_of(request)
    if data["answer"] == DECLINE:
        answering.decline(case.word, case.claim, by=by, reason=data["reason"])
        spelt = current_lexicon().spelt(case.word)
        messages.success(request, _("Declined the appeal about “%(word)s”.") % {"word": spelt})
    else:
        words = [case.word, *data["also"]]
        confirm(request, decide(words, Status(data["answer"]), by=by, reason=data["reason"]))


def _row(form: AnswerForm, lexicon: Lexicon) -> dict[str, object]:
    word = form.case.word
    if form.case.claim is Claim.DEFINITION:
        senses = shortlist(senses_to_show(word, lexicon), MAX_SENSES)
    else:
        senses = senses_to_review(word, lexicon)[:SENSES_IN_QUEUE]
    return {
        "form": form,
        "status": lexicon.status(word),
        "frequency": lexicon.frequency(word),
        "senses": senses,
        "wiktionary_url": wiktionary_url(word),
    }


@require_http_methods(["GET", "POST"])
def refused_words(request: HttpRequest) -> HttpResponse:
    form = DecisionForm(request.POST or None)
    if form.is_valid() and decide_ticked(request, form):
        return redirect(request.get_full_path())

    lexicon = fresh_snapshot().lexicon
    counts = most_refused(lexicon)
    page = Paginator(list(counts), PAGE_SIZE).get_page(request.GET.get("page"))
    rows = [
        {
            "word": word,
            "players": counts[word],
            "senses": senses_to_review(word, lexicon)[:1],
            "wiktionary_url": wiktionary_url(word),
        }
        for word in page
    ]
    return admin_page(
        request,
        "appeals/most_refused.html",
        _("Refused words"),
        form=form,
        page=page,
        rows=rows,
        ticked=request.POST.getlist("words"),
        days=KEPT_FOR.days,
        credit=dictionary_credit(),
    )


@require_GET
def denials(request: HttpRequest) -> HttpResponse:
    lexicon = fresh_snapshot().lexicon
    newest_first = Denial.objects.select_related("by").order_by("-pk")
    page = Paginator(newest_first, PAGE_SIZE).get_page(request.GET.get("page"))
    shown = [denial for denial in page if not is_blocked(denial.word, lexicon)]
    return admin_page(
        request, "appeals/denials.html", _("Declined appeals"), page=page, denials=shown
    )


@require_POST
def undo_denial(request: HttpRequest, pk: int) -> HttpResponse:
    if denial := Denial.objects.filter(pk=pk).first():
        answering.reopen(denial)
        messages.success(request, _("That answer is undone."))
    else:
        messages.warning(request, _("That answer has been undone already."))
    return redirect("admin:appeals_appeal_changelist")
