"""The WSGI application, for `letterloft serve` or any other server."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "puzzles.settings")

application = get_wsgi_application()
