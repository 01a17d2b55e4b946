from django.apps import AppConfig


class LexiconConfig(AppConfig):
    name = "lexicon"
    verbose_name = "Word review"
    reviewer_permissions = ["review_words"]

    def ready(self) -> None:
        from lexicon import receivers  # noqa: F401
