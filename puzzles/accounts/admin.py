"""Django's pages for users, changed so that they cannot leave the site without an admin."""

from typing import Any

# First, as in INSTALLED_APPS: the admin's index route names its apps in the order they register.
import allauth.account.admin  # noqa: F401
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, UserChangeForm
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from puzzles.accounts.forms import check_email_is_free, is_every_superuser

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


admin.site.unregister(User)


@admin.register(User)
class AccountAdmin(UserAdmin[User]):
    form = AccountForm
    change_password_form = PasswordForm

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Asked before one user is deleted, and before a ticked list of them is."""
        deleted, counts, permissions_needed, protected = super().get_deleted_objects(objs, request)
        if is_every_superuser(objs):
            protected = [*protected, ONLY_ADMIN]
        return deleted, counts, permissions_needed, protected
