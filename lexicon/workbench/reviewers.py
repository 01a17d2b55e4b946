"""The group whose members may review words.

An app adds to its rights by listing codenames as `reviewer_permissions` on its AppConfig.
"""

from typing import Any

from django.apps import AppConfig
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connections
from django.http import HttpRequest
from django.utils.translation import gettext_noop

GROUP_NAME = gettext_noop("Word reviewers")
PERMISSION = "lexicon.review_words"


def is_reviewer(request: HttpRequest) -> bool:
    return request.user.has_perm(PERMISSION)


def grant_reviewer_permissions(app_config: AppConfig, using: str, **kwargs: Any) -> None:
    """Runs for each app after `migrate`."""
    codenames = getattr(app_config, "reviewer_permissions", ())
    # Migrating one app alone can leave the groups' table unmade.
    if not codenames or Group._meta.db_table not in connections[using].introspection.table_names():
        return
    # Django's own receiver makes the permissions, and may not have run yet.
    create_permissions(app_config, using=using, **kwargs)
    group, _ = Group.objects.using(using).get_or_create(name=GROUP_NAME)
    permissions = Permission.objects.using(using).filter(
        content_type__app_label=app_config.label, codename__in=codenames
    )
    group.permissions.add(*permissions)
