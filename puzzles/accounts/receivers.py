from typing import Any

from allauth.account.models import EmailAddress
from allauth.core import context
from django.contrib.auth import HASH_SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_delete, post_save, pre_save
from django.dispatch import receiver
from django.http import HttpRequest

from puzzles.accounts.adoption import adopt_guest
from puzzles.accounts.export import data_requested, describe_player
from puzzles.accounts.middleware import mark_renewed

user_logged_in.connect(adopt_guest)
data_requested.connect(describe_player)

# allauth logs in, and resets a password, by `User.email` or by any `EmailAddress` row. These keep
# the two the same, or an address that was replaced in only one would go on working.


@receiver(pre_save, sender=User)
def lower_email(instance: User, **kwargs: Any) -> None:
    """allauth looks for an address in lower case only."""
    instance.email = instance.email.lower()


@receiver(post_save, sender=User)
def drop_former_emails(instance: User, update_fields: frozenset[str] | None, **kwargs: Any) -> None:
    if update_fields is None or "email" in update_fields:
        EmailAddress.objects.filter(user=instance).exclude(email__iexact=instance.email).delete()


@receiver(post_save, sender=EmailAddress)
def copy_email(instance: EmailAddress, raw: bool, **kwargs: Any) -> None:
    if not raw and instance.user.email != instance.email:
        instance.user.email = instance.email
        instance.user.save(update_fields=["email"])


@receiver(post_delete, sender=EmailAddress)
def clear_email(instance: EmailAddress, **kwargs: Any) -> None:
    User.objects.filter(pk=instance.user_id, email__iexact=instance.email).update(email="")


@receiver(post_save, sender=User)
def stay_logged_in(instance: User, update_fields: frozenset[str] | None, **kwargs: Any) -> None:
    """Checking a password can upgrade its hash, which would end the session that entered it."""
    request = context.request
    if update_fields == frozenset({"password"}) and request and request.user == instance:
        request.session[HASH_SESSION_KEY] = instance.get_session_auth_hash()


@receiver(user_logged_in)
def date_session(request: HttpRequest, **kwargs: Any) -> None:
    mark_renewed(request)
