"""Deals and rates dailies ahead of time, with the care that a waiting player cannot afford."""

from datetime import date
from typing import Any

from lexicon.index import Lexicon
from puzzles.core.dealing import daily_candidates, store_daily
from puzzles.core.dice import Dice
from puzzles.core.game import Game
from puzzles.core.models import Puzzle


def schedule_daily(game: Game[Any], day: date, lexicon: Lexicon) -> tuple[Puzzle, bool]:
    """The daily, and whether it was dealt just now. One that exists is only rated."""
    existing = Puzzle.objects.filter(slug=game.slug, date=day).first()
    puzzle = existing or store_daily(
        game, day, game.choose_daily(daily_candidates(game, day, lexicon), day, lexicon)
    )
    if puzzle.rating is None:
        puzzle.rating = game.rate(puzzle.board, lexicon, Dice("rate", puzzle.fingerprint))
        if puzzle.rating:
            # Not save(), which fails if a reviewer has redealt this daily meanwhile.
            Puzzle.objects.filter(pk=puzzle.pk).update(rating=puzzle.rating)
    return puzzle, existing is None
