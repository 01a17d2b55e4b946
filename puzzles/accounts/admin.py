"""Django's pages for users, changed so that they cannot leave the site without an admin."""

from typing import Any

# First, as in INSTALLED_APPS: the admin's index route names its apps in the order they register.
import allauth.account.admin
import allauth.socialaccount.admin  # noqa: F401
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, UserChangeForm
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.forms import ModelForm
from django.http import HttpRequest

from puzzles.accounts.forms import check_email_is_free, is_every_superuser
from puzzles.plumbing.oidc import PROVIDER_ID

ONLY_ADMIN = "This would leave the site with no admin. Make another superuser first."
ADMIN_FLAGS = ("is_active", "is_staff", "is_superuser")


class AccountForm(UserChangeForm[User]):
    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        if "email" in self.changed_data:
            check_email_is_free(email, self.instance)
        return email

    def clean(self) -> None:
        super().clean()
        if is_every_superuser([self.instance]):
            for flag in ADMIN_FLAGS:
                if flag in self.changed_data and not self.cleaned_data[flag]:
                    self.add_error(flag, ONLY_ADMIN)


class PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def clean_usable_password(self) -> str:
        usable: str = self.cleaned_data["usable_password"]
        if usable == "false" and is_every_superuser([self.user]):
            raise ValidationError(ONLY_ADMIN)
        return usable


class PasswordlessForm(ModelForm[User]):
    """Adds a user to a site where single sign-on is the only way in."""

    def save(self, commit: bool = True) -> User:
        self.instance.set_unusable_password()
        return super().save(commit)


class ConnectionForm(ModelForm[SocialAccount]):
    def clean_uid(self) -> str:
        uid: str = self.cleaned_data["uid"]
        self.instance.provider = PROVIDER_ID
        if other := SocialAccount.objects.filter(uid=uid).exclude(pk=self.instance.pk).first():
            raise ValidationError(f"This is connected to {other.user}. Remove it there first.")
        return uid


class ConnectionInline(admin.TabularInline[SocialAccount, User]):
    model = SocialAccount
    form = ConnectionForm
    fields = ["uid"]
    max_num = 1
    verbose_name = "connection"
    verbose_name_plural = "Single sign-on (the uid is the provider’s “sub” for this person)"


# The provider comes from the settings, and a connection is shown with its user.
admin.site.unregister([User, SocialAccount, SocialApp, SocialToken])


@admin.register(User)
class AccountAdmin(UserAdmin[User]):
    form = AccountForm
    change_password_form = PasswordForm

    def get_inlines(self, request: HttpRequest, obj: User | None) -> Any:
        return [ConnectionInline] if settings.OIDC else []

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        fieldsets = super().get_fieldsets(request, obj)
        if not settings.OIDC_ONLY:
            return fieldsets
        # Django's first group is the username and the password.
        return [(None, {"fields": ["username"]}), *fieldsets[1:]]

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        if settings.OIDC_ONLY and obj is None:
            kwargs["form"] = PasswordlessForm
        return super().get_form(request, obj, *args, **kwargs)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Asked before one user is deleted, and before a ticked list of them is."""
        deleted, counts, permissions_needed, protected = super().get_deleted_objects(objs, request)
        if is_every_superuser(objs):
            protected = [*protected, ONLY_ADMIN]
        return deleted, counts, permissions_needed, protected
