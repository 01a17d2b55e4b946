"""A pupil's ways in and out, and their home page."""

import hashlib
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from puzzles.accounts.decorators import is_htmx, open_to_pupils
from puzzles.accounts.visitors import CLASS_COOKIE
from puzzles.core.links import read_code
from puzzles.teaching.classes import devices, sessions
from puzzles.teaching.classes.access import pupil_of, pupil_required
from puzzles.teaching.classes.models import Pupil, SchoolClass
from puzzles.teaching.classes.pictures import CODE_LENGTH, PICTURES
from puzzles.teaching.classes.sessions import SignInResult
from puzzles.web.cookies import cookie_items, set_lasting_cookie
from puzzles.web.i18n import in_site_language
from puzzles.web.rates import WRONG_CLASS_CODES

# Short hashes of the cards that this browser has scanned, and so may hold in its history.
SCANNED_COOKIE = "scanned_cards"
# A cookie holds 4,096 bytes, and a hash with its separator takes 6.
MAX_SCANNED = 600


@open_to_pupils
@in_site_language
@require_safe
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    """With nobody signed in, it leads to the way in. Every hand-over ends here."""
    if pupil := pupil_of(request):
        return render(request, "classes/pupil_home.html", {"pupil": pupil})
    sessions.sign_out(request)
    code = request.COOKIES.get(CLASS_COOKIE)
    if code and (school_class := _class_from_link(request, code)):
        return redirect(school_class.sign_in_url)
    return render(request, "classes/class_code.html")


@open_to_pupils
@in_site_language
@require_safe
@ensure_csrf_cookie
def class_code(request: HttpRequest) -> HttpResponse:
    """For a tablet that has no link, or that another class wants."""
    sessions.sign_out(request)
    if code := read_code(request.GET.get("code", "")):
        return redirect("class-link", code)
    return render(request, "classes/class_code.html")


@open_to_pupils
@in_site_language
@require_safe
@ensure_csrf_cookie
def names(request: HttpRequest, code: str) -> HttpResponse:
    # Whoever opens the class link is the next pupil, even if the last one did not sign out.
    sessions.sign_out(request)
    if not (school_class := _class_from_link(request, code)):
        return _no_such_class(request, code)
    response = render(request, "classes/names.html", {"school_class": school_class})
    set_lasting_cookie(response, CLASS_COOKIE, school_class.code)
    return response


@open_to_pupils
@in_site_language
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("pictures")
def pictures(request: HttpRequest, code: str, pupil_id: int) -> HttpResponse:
    school_class = _class_from_link(request, code)
    pupil = school_class and school_class.pupils.filter(pk=pupil_id).first()
    if not pupil:
        return _go_to(request, reverse("class-link", args=[code]))
    if pupil == pupil_of(request):
        return _go_to(request, reverse("pupil-home"))
    sessions.sign_out(request)

    known = devices.is_known(request, pupil.school_class)
    guess = sessions.current_lock(pupil, known_device=known)
    if request.method == "POST":
        guess = sessions.try_picture_code(
            pupil, request.POST.get("pictures", ""), known_device=known
        )
    if guess is SignInResult.RIGHT:
        response = _go_to(request, reverse("pupil-home"))
        sessions.sign_in(request, response, pupil)
        return response
    problems = {
        None: "",
        SignInResult.WRONG: _("Those aren’t your pictures. Try again."),
        SignInResult.LOCKED: _("Too many tries. Wait a few minutes, or ask your teacher."),
        SignInResult.NEW_DEVICES_LOCKED: _(
            "Pictures don’t work here just now. Scan your card, or ask your teacher."
        ),
    }
    context = {
        "pupil": pupil,
        "pictures": PICTURES,
        "places": range(CODE_LENGTH),
        "problem": problems[guess],
    }
    template = "classes/pictures.html#problem" if is_htmx(request) else "classes/pictures.html"
    return render(request, template, context)


@open_to_pupils
@in_site_language
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("secret")
def card(request: HttpRequest) -> HttpResponse:
    """The page's script takes the card's secret out of the address, and posts it here.

    A browser may still keep the address in its history, and opening that looks just like a scan.
    So from its second use in one browser, a card only leads to the pupil's pictures.
    """
    if request.method != "POST":
        return render(request, "classes/card.html")
    secret = "".join(filter(str.isalnum, request.POST.get("secret", "")))
    if not (pupil := Pupil.objects.filter(card_secret=secret).first()):
        sessions.sign_out(request)
        problem = _("That card doesn’t work any more. Ask your teacher for a new one.")
        return render(request, "classes/class_code.html", {"problem": problem})

    scanned = cookie_items(request, SCANNED_COOKIE)
    if (digest := hashlib.sha256(secret.encode()).hexdigest()[:5]) in scanned:
        response = redirect("pupil-pictures", pupil.school_class.spaced_code, pupil.pk)
        # The pupil may have changed class, or the class its link, since the first scan.
        devices.mark_known(request, response, pupil.school_class)
        return response
    response = redirect("pupil-home")
    sessions.sign_in(request, response, pupil)
    latest = ".".join([*scanned, digest][-MAX_SCANNED:])
    # Only this view needs it, so it adds no weight to a move.
    set_lasting_cookie(response, SCANNED_COOKIE, latest, reverse("pupil-card"))
    return response


@open_to_pupils
@require_POST
def hand_over(request: HttpRequest) -> HttpResponse:
    """For a browser without JavaScript. A script deletes the cookie itself, even offline."""
    sessions.sign_out(request)
    return redirect("pupil-home")


@require_http_methods(["GET", "HEAD", "POST"])
def forget_class(request: HttpRequest) -> HttpResponse:
    """Gives a family's own device the site's home page back. Unsent work stays on it."""
    if "sure" not in request.POST:
        return render(request, "classes/forget_class.html")
    response = redirect("home")
    response.delete_cookie(CLASS_COOKIE, samesite="Lax")
    return response


@require_POST
@pupil_required
def still_here(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    """A page says that it has been touched. The middleware has renewed the session."""
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def _class_from_link(request: HttpRequest, code: str) -> SchoolClass | None:
    """Only wrong codes are counted, so a whole school can sign in at once."""
    WRONG_CLASS_CODES.count(request, dry_run=True)
    if not (school_class := SchoolClass.objects.filter(code=read_code(code)).first()):
        WRONG_CLASS_CODES.count(request)
    return school_class


def _no_such_class(request: HttpRequest, code: str) -> HttpResponse:
    context = {"problem": _("No class has that code. Check it, or ask your teacher."), "code": code}
    return render(request, "classes/class_code.html", context, status=HTTPStatus.NOT_FOUND)


def _go_to(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if is_htmx(request) else redirect(url)
