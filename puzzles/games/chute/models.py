from django.utils.translation import gettext_lazy as _

from puzzles.core.models import Puzzle


class ChuteBoard(Puzzle):
    """Gives Letter Chute's puzzles a page of their own in the admin."""

    class Meta:
        proxy = True
        default_permissions = ["view"]
        verbose_name = _("board difficulty")
        verbose_name_plural = _("board difficulty")
