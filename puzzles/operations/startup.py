"""All that happens once, before the first request."""

import gc

from django.conf import settings
from django.db import connections
from django.urls import reverse

from puzzles.core.dealing import first_date
from puzzles.core.warmup import warm_up
from puzzles.operations.memory import give_back_large_blocks
from puzzles.operations.secret import check_secret_key
from puzzles.operations.static_files import collect_if_changed
from puzzles.plumbing.commands import ensure_database
from puzzles.plumbing.locks import file_lock


def get_ready() -> None:
    # What has been imported lasts, so no collection need walk it.
    gc.freeze()
    gc.enable()
    give_back_large_blocks()
    ensure_database()
    check_secret_key()
    with file_lock(settings.DATA_DIR / "static.lock"):
        collect_if_changed()
    # Migrating leaves much garbage, which would be frozen with the rest.
    gc.collect()
    # Nearly all that is made from here on lasts, so looking for more would only slow the start.
    gc.disable()
    first_date()
    warm_up()
    # Imports every view.
    reverse("home")
    # Forked workers must not share a connection.
    connections.close_all()
    # They do share this memory, as long as no collection writes to it.
    gc.freeze()
    gc.enable()
