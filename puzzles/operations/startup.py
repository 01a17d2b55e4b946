"""All that happens once, before the first request."""

import gc

from django.db import connections
from django.urls import reverse

from lexicon.live import current_lexicon
from puzzles.core.dealing import first_date
from puzzles.core.registry import games
from puzzles.operations.checks import stop_on_bad_settings
from puzzles.operations.secret import check_secret_key
from puzzles.operations.static_files import collect_if_changed
from puzzles.web.commands import ensure_database


def prepare_site() -> None:
    stop_on_bad_settings()
    ensure_database()
    check_secret_key()
    collect_if_changed()
    first_date()
    warm_up()
    # Imports every view.
    reverse("home")
    # Forked workers must not share a connection.
    connections.close_all()
    # They do share this memory, as long as no collection writes to it.
    gc.collect()
    gc.freeze()


def warm_up() -> None:
    """Deal once in each game, so that no player waits for an index, and a bad list shows now."""
    lexicon = current_lexicon()
    for game in games().values():
        game.answers(game.deal(game.daily_mode, 1, lexicon), lexicon)
