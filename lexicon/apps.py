from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.db.models.signals import post_migrate


class LexiconConfig(AppConfig):
    name = "lexicon"
    verbose_name = "Word review"
    reviewer_permissions = ["review_words"]

    def ready(self) -> None:
        from lexicon.reviewers import grant_reviewer_permissions

        post_migrate.connect(grant_reviewer_permissions)


class ReviewAdminConfig(admin_apps.AdminConfig):
    """Takes the place of django.contrib.admin in INSTALLED_APPS."""

    default = False
    default_site = "lexicon.site.ReviewSite"
