"""Links that reset a password. None names the host of a request, which its sender chooses."""

from allauth.account import forms as allauth_forms
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.contrib.auth.models import User
from django.urls import reverse

from puzzles.accounts.usernames import has_email, users_known_as

# These backends would write the link to a log or a file, or drop it.
UNDELIVERED = ("console", "dummy", "filebased")


def can_email_links() -> bool:
    delivers = not any(f".{name}." in settings.EMAIL_BACKEND for name in UNDELIVERED)
    return delivers and bool(settings.PUBLIC_URL)


def make_reset_link(user: User) -> str:
    """A path alone, on a site that has not been told its address."""
    token = allauth_forms.default_token_generator.make_token(user)
    path = reverse("account_reset_password_from_key", args=[user_pk_to_url_str(user), token])
    return settings.PUBLIC_URL + path


class ResetPasswordForm(allauth_forms.ResetPasswordForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        users = users_known_as(email)
        self.users = [user for user in users if user.is_active and has_email(user, email)]
        return email
