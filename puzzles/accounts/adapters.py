import logging
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import ratelimit
from allauth.core.internal import ratelimit as counting
from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext_lazy

from puzzles.accounts.language import language_of
from puzzles.accounts.middleware import mark_authenticated_at_provider
from puzzles.accounts.resets import can_email_links
from puzzles.accounts.sso.adapter import REMEMBER, auth_time_of
from puzzles.accounts.usernames import (
    check_email_is_free,
    check_username_is_free,
    fold,
    users_known_as,
)
from puzzles.screening.names import check_not_blocked
from puzzles.web.clients import client_address

# Our own entry in ACCOUNT_RATE_LIMITS. allauth counts guesses at a name for each Host header, which
# a guesser could change with every try.
WRONG_PASSWORD = "wrong_password"
# allauth counts an address's logins under a lock, and calls it too many tries if that takes a
# second to get. A busy database can take longer, and there is no setting for it.
counting.CACHE_LOCK_WAIT_TIMEOUT = 10

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": gettext_lazy("That email address and password don’t match."),
        "email_taken": gettext_lazy("Another account has this email address."),
        "enter_current_password": gettext_lazy("That isn’t your current password."),
        "incorrect_password": gettext_lazy("That isn’t your password."),
        "too_many_login_attempts": gettext_lazy(
            "Too many wrong passwords. Try again in a few minutes."
        ),
        "username_password_mismatch": gettext_lazy("That username and password don’t match."),
        "username_taken": gettext_lazy("That username is taken."),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return settings.SIGNUP_OPEN

    def clean_username(self, username: str, shallow: bool = False) -> str:
        """Duels and groups show usernames to other people."""
        check_not_blocked(username)
        super().clean_username(username, shallow=True)
        if not shallow:
            check_username_is_free(username)
        return username

    def validate_unique_email(self, email: str) -> str:
        check_email_is_free(email)
        return email

    def post_login(self, request: HttpRequest, user: User, **kwargs: Any) -> Any:
        """Ends each way in: the login form, sign-up and single sign-on."""
        remember = "remember" in request.POST
        if sociallogin := (kwargs["signal_kwargs"] or {}).get("sociallogin"):
            remember = sociallogin.state.get("data") == REMEMBER
            if auth_time := auth_time_of(sociallogin):
                mark_authenticated_at_provider(request, auth_time)
        request.session.set_expiry(None if remember else 0)
        return super().post_login(request, user, **kwargs)

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:
            # allauth does not expect a `next` that cannot be parsed.
            return False

    def get_client_ip(self, request: HttpRequest) -> str:
        return client_address(request)

    def pre_authenticate(self, request: HttpRequest, **credentials: str) -> None:
        super().pre_authenticate(request, **credentials)
        key = _rate_limit_key(credentials)
        if not ratelimit.consume(request, action=WRONG_PASSWORD, key=key, dry_run=True):
            raise self.validation_error("too_many_login_attempts")

    def authentication_failed(self, request: HttpRequest, **credentials: str) -> None:
        ratelimit.consume(request, action=WRONG_PASSWORD, key=_rate_limit_key(credentials))

    def get_reset_password_from_key_url(self, key: str) -> str:
        address: str = super().get_reset_password_from_key_url(key)
        return settings.PUBLIC_URL + urlsplit(address).path

    def send_password_reset_mail(self, user: User, email: str, context: dict[str, Any]) -> None:
        """To the address as stored. The one typed may only resemble it."""
        with translation.override(language_of(user) or translation.get_language()):
            super().send_password_reset_mail(user, user.email, context)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        if not can_email_links():
            return
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            # The page stays the same, or it would give away which addresses have an account.
            logger.error("Could not send mail (%s). Check EMAIL_URL.", error)


def _rate_limit_key(credentials: dict[str, str]) -> str:
    """What wrong guesses are counted against: a name and the password that it has now.

    A new password thus starts a new count, whether a link, an admin or a command set it.
    """
    login = credentials.get("username", credentials.get("email", ""))
    return " ".join([fold(login), *sorted(user.password for user in users_known_as(login))])
