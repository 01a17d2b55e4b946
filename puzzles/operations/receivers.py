from django.apps import apps
from django.core.signals import request_finished
from django.db.backends.signals import connection_created
from django.db.models.signals import pre_migrate

from puzzles.operations import sqlite
from puzzles.operations.backups.automatic import back_up_before_migrating

connection_created.connect(sqlite.keep_private)
request_finished.connect(sqlite.checkpoint)
pre_migrate.connect(back_up_before_migrating, sender=apps.get_app_config("operations"))
