from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

from allauth.account.adapter import get_adapter
from django import forms
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.accounts.models import Player
from puzzles.accounts.sso.connections import confirms_at_provider
from puzzles.accounts.usernames import check_email_is_free
from puzzles.accounts.visitors import zone_names


@cache
def _places() -> frozenset[str]:
    """The zones that countries use. The rest are offsets and old names, such as "Factory"."""
    table = files("tzdata.zoneinfo").joinpath("zone.tab").read_text("utf-8").splitlines()
    return frozenset(row.split("\t")[2] for row in table if not row.startswith("#"))


def zone_choices(stored: str = "") -> list[tuple[str, str]]:
    """Places, UTC, and whichever zone the player has already."""
    names = sorted(zone_names() & {*_places(), "UTC", stored})
    return [("", _("Follow this browser")), *((name, name.replace("_", " ")) for name in names)]


def is_every_superuser(users: Iterable[AbstractBaseUser]) -> bool:
    """Whether the site has active superusers, and would have none without these."""
    superusers = set(User.objects.filter(is_superuser=True, is_active=True))
    return bool(superusers) and superusers <= set(users)


def posted(request: HttpRequest) -> QueryDict | None:
    """A form's data. `request.POST or None` would take an empty form for one that was not sent."""
    return request.POST if request.method == "POST" else None


class NoLabelSuffixMixin(forms.BaseForm):
    """Leaves out the colon that Django puts after each label."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""


class PreferencesForm(NoLabelSuffixMixin, forms.ModelForm[Player]):
    time_zone = forms.ChoiceField(
        label=gettext_lazy("Time zone"),
        required=False,
        help_text=gettext_lazy("New dailies arrive at midnight here."),
    )

    class Meta:
        model = Player
        fields = ["time_zone", "plays_overtime", "large_tiles"]
        labels = {
            "plays_overtime": gettext_lazy("Play on after the clock"),
            "large_tiles": gettext_lazy("Larger, lower-case tiles"),
        }
        help_texts = {
            "plays_overtime": gettext_lazy(
                "Your timed score stands, and the answers wait until you finish."
            ),
            "large_tiles": gettext_lazy(
                "In a typeface that makes b, d, p and q easy to tell apart."
            ),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = self.fields["time_zone"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = zone_choices(self.instance.time_zone)


class PasswordConfirmForm(forms.Form):
    """Asks for the password where there is one, since a borrowed browser may be logged in."""

    password = forms.CharField(
        strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, user: User | None, data: QueryDict | None, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.user = user
        if not (user and user.has_usable_password()) or confirms_at_provider(user):
            del self.fields["password"]

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        # allauth counts a wrong one as a failed login, so guesses are throttled here too.
        if not get_adapter().reauthenticate(self.user, password):
            raise get_adapter().validation_error("incorrect_password")
        return password


class DeletionForm(PasswordConfirmForm):
    sure = forms.BooleanField(
        error_messages={"required": gettext_lazy("Tick the box if you are sure.")}
    )

    def clean(self) -> None:
        if self.user and is_every_superuser([self.user]):
            raise forms.ValidationError(
                _(
                    "You are this site’s only superuser. "
                    "Make another before you delete this account."
                )
            )


class EmailForm(PasswordConfirmForm):
    """An account has one address or none. allauth's own page needs email that is delivered."""

    email = forms.EmailField(required=False, max_length=254)
    user: User

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(user, data)
        self.initial["email"] = user.email

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        check_email_is_free(email, self.user)
        return email

    @transaction.atomic
    def save(self) -> None:
        self.user.email = self.cleaned_data["email"]
        self.user.save(update_fields=["email"])
