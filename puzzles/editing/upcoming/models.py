from puzzles.core.models import Puzzle


class ComingDaily(Puzzle):
    """Gives the previews their place in the admin."""

    class Meta:
        proxy = True
        default_permissions = ()
        verbose_name_plural = "coming dailies"
