import signal
import sys
from typing import Any

from lexicon.live import listed_lexicon
from lexicon.snapshots import with_graph_built
from puzzles.operations.static_files import collect_if_changed
from puzzles.web.commands import PlainCommand, ensure_database
from puzzles.web.locks import site_lock


class Command(PlainCommand):
    help = "Migrate, collect static files and index the word lists. `serve` runs this if need be."

    def run_from_argv(self, argv: list[str]) -> None:
        # So that a backup which is cut short takes its draft with it.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
        super().run_from_argv(argv)

    def handle(self, *args: Any, **options: Any) -> None:
        with site_lock(alone=False):
            ensure_database()
            collect_if_changed()
            with_graph_built(listed_lexicon())
