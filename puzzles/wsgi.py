"""The WSGI application, for `letterloft serve` or any other server."""

import os
from wsgiref.types import WSGIApplication

import django
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "puzzles.settings")
django.setup()

from puzzles.operations.startup import prepare_site  # noqa: E402
from puzzles.web.lanes import LanesHandler  # noqa: E402
from puzzles.web.mounting import PathPrefixMiddleware  # noqa: E402

# First, because the handler lists the static files as it is made.
prepare_site()
application: WSGIApplication = LanesHandler()
if settings.PUBLIC_PATH:
    application = PathPrefixMiddleware(application, settings.PUBLIC_PATH)
