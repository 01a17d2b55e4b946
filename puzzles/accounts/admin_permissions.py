"""Translates permissions and the reviewers' group in the admin. They are stored in English."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_noop

from lexicon.workbench.reviewers import GROUP_NAME

# Django makes these for every model.
ACTIONS = {
    "add": gettext_noop("Can add %(model)s"),
    "change": gettext_noop("Can change %(model)s"),
    "delete": gettext_noop("Can delete %(model)s"),
    "view": gettext_noop("Can view %(model)s"),
}


def group_label(name: str) -> str:
    return gettext(name) if name == GROUP_NAME else name


def permission_label(permission: Permission) -> str:
    model = permission.content_type
    action = ACTIONS.get(permission.codename.removesuffix(f"_{model.model}"))
    name = gettext(action) % {"model": model.name} if action else gettext(permission.name)
    return f"{model} | {name}"


class TranslatedPermissions(admin.ModelAdmin[Any]):
    """Offers only the permissions of models that the admin shows. The others allow nothing."""

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field: Any = super().formfield_for_manytomany(db_field, request, **kwargs)
        if db_field.related_model is Group:
            field.label_from_instance = lambda group: group_label(group.name)
        elif db_field.related_model is Permission:
            admins = self.admin_site._registry.values()
            models = [each.model for parent in admins for each in (parent, *parent.inlines)]
            shown = ContentType.objects.get_for_models(*models, for_concrete_models=False)
            permissions = Permission.objects.filter(content_type__in=shown.values())
            field.queryset = permissions.select_related("content_type")
            field.label_from_instance = permission_label
        return field


class GroupFilter(admin.RelatedFieldListFilter):
    def field_choices(self, *args: Any) -> list[tuple[Any, Any]]:
        return [(pk, group_label(str(name))) for pk, name in super().field_choices(*args)]
