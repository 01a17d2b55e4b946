from django.apps import AppConfig


class UpcomingConfig(AppConfig):
    name = "puzzles.editing.upcoming"
    # Its tables, permissions and addresses go by this.
    label = "previews"
    verbose_name = "Dailies"
