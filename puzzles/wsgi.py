"""The WSGI application, for `letterloft serve` or any other server."""

import os
from wsgiref.types import WSGIApplication

import django
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "puzzles.settings")
django.setup()

from puzzles.limits.lanes import Lanes  # noqa: E402
from puzzles.operations.startup import get_ready  # noqa: E402
from puzzles.plumbing.mounting import Mounted  # noqa: E402

# First, because the handler lists the static files as it is made.
get_ready()
application: WSGIApplication = Lanes(WSGIHandler())
if settings.PUBLIC_PATH:
    application = Mounted(application, settings.PUBLIC_PATH)
