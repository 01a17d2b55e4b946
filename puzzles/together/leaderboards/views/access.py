from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from puzzles.accounts.decorators import View
from puzzles.core.views.errors import refuse


def account_action(view: View) -> View:
    """For a view that takes only POST. `login_required` would come back to it with a GET."""

    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not request.user.is_authenticated:
            return refuse(request, 403, _("Log in first, then try again."))
        return view(request, *args, **kwargs)

    return checked
