"""Django's pages for users, changed so that they cannot leave the site without an admin."""

from typing import Any

# First, as in INSTALLED_APPS: the admin's index route names its apps in the order they register.
import allauth.account.admin
import allauth.socialaccount.admin  # noqa: F401
from allauth.account.admin import EmailAddressAdmin
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, AdminUserCreationForm, UserChangeForm
from django.contrib.auth.models import Group, User
from django.core.exceptions import PermissionDenied, ValidationError
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from puzzles.accounts.admin_permissions import GroupFilter, TranslatedPermissions, group_label
from puzzles.accounts.forms import is_every_superuser
from puzzles.accounts.resets import make_reset_link
from puzzles.accounts.usernames import check_email_is_free, check_username_is_free
from puzzles.services import PROVIDER_ID
from puzzles.web.admin_history import TranslatedHistory

ONLY_ADMIN = gettext_lazy("This would leave the site with no admin. Make another superuser first.")
ADMIN_FLAGS = ("is_active", "is_staff", "is_superuser")


class UsernameForm(ModelForm[User]):
    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if "username" in self.changed_data:
            check_username_is_free(username, self.instance)
        return username


class NewAccountForm(UsernameForm, AdminUserCreationForm):
    pass


class AccountForm(UsernameForm, UserChangeForm[User]):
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


class PasswordlessForm(UsernameForm):
    """Adds a user to a site where single sign-on is the only way in."""

    def save(self, commit: bool = True) -> User:
        self.instance.set_unusable_password()
        return super().save(commit)


class AddressForm(ModelForm[EmailAddress]):
    def clean(self) -> None:
        super().clean()
        if {"email", "user"} & set(self.changed_data):
            check_email_is_free(self.cleaned_data.get("email", ""), self.cleaned_data.get("user"))


class ConnectionForm(ModelForm[SocialAccount]):
    def clean_uid(self) -> str:
        uid: str = self.cleaned_data["uid"]
        self.instance.provider = PROVIDER_ID
        if other := SocialAccount.objects.filter(uid=uid).exclude(pk=self.instance.pk).first():
            raise ValidationError(
                _("This is connected to %(user)s. Remove it there first.") % {"user": other.user}
            )
        return uid


class ConnectionInline(admin.TabularInline[SocialAccount, User]):
    model = SocialAccount
    form = ConnectionForm
    fields = ["uid"]
    max_num = 1
    verbose_name = gettext_lazy("connection")
    verbose_name_plural = gettext_lazy(
        "Single sign-on (the uid is the provider’s “sub” for this person)"
    )


# The provider comes from the settings, and a connection is shown with its user.
admin.site.unregister([User, Group, EmailAddress, SocialAccount, SocialApp, SocialToken])
admin.site.register(EmailAddress, EmailAddressAdmin, form=AddressForm)


@admin.register(Group)
class PermissionGroupAdmin(TranslatedPermissions, GroupAdmin):
    list_display = ["shown_name"]

    @admin.display(description=gettext_lazy("name"), ordering="name")
    def shown_name(self, group: Group) -> str:
        return group_label(group.name)


@admin.register(User)
class AccountAdmin(TranslatedHistory, TranslatedPermissions, UserAdmin[User]):
    list_filter = ["is_staff", "is_superuser", "is_active", ("groups", GroupFilter)]
    inlines = [ConnectionInline]
    form = AccountForm
    add_form = NewAccountForm
    change_password_form = PasswordForm
    change_form_template = "admin/accounts/user_form.html"

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.reset_link)
        return [
            path("<int:pk>/reset-link/", view, name="auth_user_reset_link"),
            *super().get_urls(),
        ]

    def reset_link(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        user = get_object_or_404(User, pk=pk)
        title = _("A reset link for %(user)s") % {"user": user}
        context: dict[str, Any] = {"title": title, "account": user}
        if request.method == "POST" and user.is_active:
            self.log_change(request, user, gettext_noop("Made a reset link."))
            context |= {"link": make_reset_link(user), "is_path": not settings.PUBLIC_URL}
        context |= self.admin_site.each_context(request)
        return render(request, "admin/accounts/reset_link.html", context)

    def get_inlines(self, request: HttpRequest, obj: User | None) -> Any:
        return self.inlines if settings.OIDC else []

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
        # Django lists only what cascades, and `delete_player` sees to the rest.
        deleted.append(
            _("Their rounds, puzzles and settings. Others keep their results, without the name.")
        )
        deleted.append(_("Any class that is left with no teacher, with its pupils and their work."))
        if is_every_superuser(objs):
            protected = [*protected, str(ONLY_ADMIN)]
        return deleted, counts, permissions_needed, protected
