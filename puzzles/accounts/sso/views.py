from collections.abc import Callable
from typing import Any

from allauth.account.utils import get_next_redirect_url
from allauth.decorators import rate_limit
from allauth.socialaccount import forms as allauth_forms
from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.providers.base import AuthProcess
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from allauth.socialaccount.views import SignupView
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET, require_http_methods
from requests import RequestException

from puzzles.accounts.decorators import View
from puzzles.accounts.forms import PasswordConfirmForm
from puzzles.accounts.sso.adapter import (
    CONFIRMING,
    REMEMBER,
    log_failure,
    problem_page,
    redirect_page,
)
from puzzles.accounts.sso.connections import CONFIRMED_AGE, confirms_at_provider, is_connected
from puzzles.accounts.sso.tokens import AnyAuthMethodAdapter
from puzzles.services import PROVIDER_ID
from puzzles.web.lanes import ERRANDS, in_lane

# allauth expects neither from a provider's description of itself: no answer, or a part missing.
PROVIDER_FAULTS = (RequestException, KeyError)

limit_logins: Callable[[View], View] = rate_limit(action="login")


@require_http_methods(["GET", "HEAD", "POST"])
@limit_logins
@in_lane(ERRANDS)
def start(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account_login")
    next_url = get_next_redirect_url(request)
    if request.user.is_authenticated and is_connected(request.user):
        # The provider must ask again, even if this browser is still logged in there.
        again = {"prompt": "login", "max_age": int(CONFIRMED_AGE.total_seconds())}
        return _redirect_to_provider(
            request, AuthProcess.REDIRECT, next_url, data=CONFIRMING, auth_params=again
        )
    # Any `max_age` obliges the provider to say when they logged in there.
    lenient = {"max_age": settings.SESSION_COOKIE_AGE}
    data = REMEMBER if "remember" in request.POST else None
    return _redirect_to_provider(
        request, AuthProcess.LOGIN, next_url, data=data, auth_params=lenient
    )


@require_GET
@in_lane(ERRANDS)
def callback(request: HttpRequest, provider_id: str) -> HttpResponse:
    view = OAuth2CallbackView.adapter_view(AnyAuthMethodAdapter(request, provider_id))
    try:
        response: HttpResponse = view(request)
    except PROVIDER_FAULTS as error:
        log_failure(error)
        return problem_page(request, "failed")
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@sensitive_post_parameters("password")
@in_lane(ERRANDS)
def connection(request: HttpRequest) -> HttpResponse:
    """Connects the account or disconnects it, whichever the form that was sent asks for."""
    user = request.user
    assert user.is_authenticated
    connected, needed = is_connected(user), confirms_at_provider(user)
    action = "disconnect" if connected else "connect"
    form = PasswordConfirmForm(user, request.POST if action in request.POST else None)
    if needed or not form.is_valid():
        context = {"form": form, "connected": connected, "needed": needed}
        return render(request, "accounts/sso/connection.html", context)
    if not connected:
        return _redirect_to_provider(request, AuthProcess.CONNECT, None)
    SocialAccount.objects.filter(user=user).delete()
    messages.success(request, _("Disconnected. Log in with your password from now on."))
    return redirect("preferences")


class SignupForm(allauth_forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["email"]

    @transaction.atomic
    def save(self, request: HttpRequest) -> Any:
        return super().save(request)


class SSOSignupView(SignupView):  # type: ignore[misc]
    form_class = SignupForm
    template_name = "accounts/sso/newcomer.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if request.user.is_authenticated:
            return redirect("home")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: SignupForm) -> Any:
        if SocialAccount.objects.filter(uid=self.sociallogin.account.uid).exists():
            # They have finished in another browser since this page was opened.
            return problem_page(self.request, "expired", self.sociallogin.state.get("next"))
        return super().form_valid(form)


def _redirect_to_provider(
    request: HttpRequest, process: str, next_url: str | None, **more: Any
) -> HttpResponse:
    provider = get_adapter().get_provider(request, PROVIDER_ID)
    try:
        return redirect_page(request, provider.redirect(request, process, next_url, **more).url)
    except PROVIDER_FAULTS as error:
        log_failure(error)
        return problem_page(request, "failed", next_url)
