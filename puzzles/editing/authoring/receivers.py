"""Keeps authored puzzles and entries in step with what happens to a player."""

from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from puzzles.accounts.adoption import guest_adopted
from puzzles.accounts.export import data_requested
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle
from puzzles.editing.authoring.editing import let_go
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.together.rooms.offers import puzzles_wanted


@receiver(post_delete, sender=AuthoredPuzzle)
def delete_board(instance: AuthoredPuzzle, **kwargs: Any) -> None:
    let_go(instance)


@receiver(guest_adopted)
def keep_entries(guest: Player, player: Player, **kwargs: Any) -> None:
    """An account that has an entry already keeps its own, and an author needs none."""
    entered = AuthoredPuzzle.objects.filter(entries__player=guest)
    assert player.user_id
    for daily in Puzzle.objects.filter(pk__in=entered.values("daily")):
        daily.previewed_by.add(player.user_id)
    new = entered.exclude(author=player).exclude(pk__in=player.puzzle_entries.values("authored"))
    guest.puzzle_entries.filter(authored__in=new).update(player=player)


@receiver(puzzles_wanted)
def offer_puzzles(visitor: Visitor, **kwargs: Any) -> list[tuple[Puzzle, str]]:
    """A room's host can pick any of their own that is open to players."""
    if visitor.user is None:
        return []
    own = AuthoredPuzzle.objects.filter(author__user=visitor.user, taken_down=False)
    newest_first = own.select_related("puzzle", "daily").order_by("-created_at", "-pk")
    return [(each.puzzle, each.full_title) for each in newest_first if not each.is_kept_for_daily]


@receiver(data_requested)
def export_puzzles(player: Player, **kwargs: Any) -> dict[str, Any]:
    """Never a board's other answers, which could be a current daily's."""
    made = player.authored_puzzles.select_related("puzzle", "daily").order_by("created_at", "pk")
    entries = player.puzzle_entries.select_related("authored").order_by("entered_at", "pk")
    return {
        "authored_puzzles": [
            {
                "address": each.get_absolute_url(),
                "game": each.puzzle.slug,
                "mode": each.puzzle.mode,
                "letters": each.puzzle.fingerprint,
                "title": each.title,
                "byline": each.byline,
                "note": each.note,
                "words": each.words,
                "final": each.final,
                "unticked": each.unticked,
                "created_at": each.created_at,
                "daily_on": each.daily and each.daily.date,
                "taken_down": each.taken_down,
            }
            for each in made
        ],
        "puzzle_entries": [
            {
                "address": each.authored.get_absolute_url(),
                "nickname": each.nickname,
                "entered_at": each.entered_at,
            }
            for each in entries
        ],
    }
