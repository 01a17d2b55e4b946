from typing import Any

from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from puzzles.accounts.visitors import PUPIL_KEY
from puzzles.teaching.classes.roster import delete_class, remove_teacher


@receiver(user_logged_in)
def forget_pupil(request: HttpRequest, **kwargs: Any) -> None:
    """A pupil who signed out offline is still in the session, and a login keeps its contents."""
    if request.session.pop(PUPIL_KEY, None):
        request.session.set_expiry(0)


@receiver(pre_delete, sender=User)
def leave_classes(instance: User, **kwargs: Any) -> None:
    """Nobody could ever see or delete a class that had no teacher."""
    for school_class in instance.school_classes.all():
        if not remove_teacher(school_class, instance):
            delete_class(school_class)
