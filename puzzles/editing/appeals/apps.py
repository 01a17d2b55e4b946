from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class AppealsConfig(AppConfig):
    name = "puzzles.editing.appeals"
    verbose_name = _("From players")
