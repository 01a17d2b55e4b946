from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class UpcomingConfig(AppConfig):
    name = "puzzles.editing.upcoming"
    # Its tables, permissions and addresses go by this.
    label = "previews"
    verbose_name = _("Dailies")
