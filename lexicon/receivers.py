from django.apps import apps
from django.db.models.signals import post_migrate, pre_migrate

from lexicon.language_check import check_database_language
from lexicon.workbench.reviewers import grant_reviewer_permissions

pre_migrate.connect(check_database_language, sender=apps.get_app_config("lexicon"))
post_migrate.connect(grant_reviewer_permissions)
