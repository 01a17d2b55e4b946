from django.db.models.signals import post_migrate

from lexicon.workbench.reviewers import grant_reviewer_permissions

post_migrate.connect(grant_reviewer_permissions)
