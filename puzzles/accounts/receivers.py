from typing import Any

from allauth.account.models import EmailAddress
from allauth.account.signals import user_signed_up
from allauth.core import context
from django.contrib.auth import HASH_SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_delete, post_save, pre_delete, pre_save
from django.dispatch import receiver
from django.http import HttpRequest

from puzzles.accounts.adoption import adopt_guest
from puzzles.accounts.language import keep_guests_language, restore_language
from puzzles.accounts.middleware import mark_authenticated, mark_renewed
from puzzles.accounts.models import Player
from puzzles.accounts.player_data import delete_player
from puzzles.accounts.usernames import has_email

user_signed_up.connect(keep_guests_language)
user_logged_in.connect(adopt_guest)
user_logged_in.connect(restore_language)

# allauth stores an address twice: as `User.email`, which logs in, and as an `EmailAddress` row.
# These keep the two the same.


@receiver(pre_save, sender=User)
def lower_email(instance: User, **kwargs: Any) -> None:
    """allauth looks for an address in lower case only."""
    instance.email = instance.email.lower()


@receiver(post_save, sender=User)
def drop_former_emails(instance: User, update_fields: frozenset[str] | None, **kwargs: Any) -> None:
    if update_fields is None or "email" in update_fields:
        for address in EmailAddress.objects.filter(user=instance):
            if not has_email(instance, address.email):
                address.delete()


@receiver(post_save, sender=EmailAddress)
def copy_email(instance: EmailAddress, raw: bool, **kwargs: Any) -> None:
    if not raw and instance.user.email != instance.email:
        instance.user.email = instance.email
        instance.user.save(update_fields=["email"])


@receiver(post_delete, sender=EmailAddress)
def clear_email(instance: EmailAddress, **kwargs: Any) -> None:
    owner = User.objects.filter(pk=instance.user_id)
    if any(has_email(user, instance.email) for user in owner):
        owner.update(email="")


@receiver(post_save, sender=User)
def stay_logged_in(instance: User, update_fields: frozenset[str] | None, **kwargs: Any) -> None:
    """Checking a password can upgrade its hash, which would end the session that entered it."""
    request = context.request
    if update_fields == frozenset({"password"}) and request and request.user == instance:
        request.session[HASH_SESSION_KEY] = instance.get_session_auth_hash()


@receiver(user_logged_in)
def record_login_time(request: HttpRequest, **kwargs: Any) -> None:
    mark_authenticated(request)
    mark_renewed(request)


@receiver(pre_delete, sender=User)
def delete_player_of_user(instance: User, **kwargs: Any) -> None:
    if player := Player.objects.filter(user=instance).first():
        delete_player(player)
