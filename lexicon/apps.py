from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LexiconConfig(AppConfig):
    name = "lexicon"
    verbose_name = _("Word review")
    reviewer_permissions = ["review_words"]

    def ready(self) -> None:
        from lexicon import receivers  # noqa: F401
