from typing import Any

from lexicon.live import listed_lexicon
from lexicon.snapshots import with_graph_built
from puzzles.operations.static_files import collect_if_changed
from puzzles.operations.subcommands import ChildCommand
from puzzles.web.commands import ensure_database
from puzzles.web.locks import site_lock


class Command(ChildCommand):
    help = "Migrate, collect static files and index the word lists. `serve` runs this if need be."

    def handle(self, *args: Any, **options: Any) -> None:
        with site_lock(alone=False):
            ensure_database()
            collect_if_changed()
            with_graph_built(listed_lexicon())
