"""The WSGI application, for `letterloft serve` or any other server."""

import os

import django
from django.core.handlers.wsgi import WSGIHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "puzzles.settings")
django.setup(set_prefix=False)

from puzzles.limits.lanes import Lanes  # noqa: E402
from puzzles.operations.startup import get_ready  # noqa: E402

# First, because the handler lists the static files as it is made.
get_ready()
application = Lanes(WSGIHandler())
