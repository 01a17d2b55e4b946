import secrets
from collections.abc import Callable
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest

from puzzles.accounts.models import Player
from puzzles.accounts.player_data import PlayerData, register
from puzzles.accounts.visitors import Visitor
from puzzles.core.models import Puzzle
from puzzles.editing.authoring.models import AuthoredPuzzle, Entry


@register
class AuthoringData(PlayerData):
    models = ("authoring.AuthoredPuzzle", "authoring.Entry")

    def nicknames(self, guest: Player) -> list[str]:
        return [entry.nickname for entry in guest.puzzle_entries.all()]

    def adopt(self, guest: Player, player: Player, request: HttpRequest) -> None:
        """Where the account is the author or has played too, the guest's result stays as it is.

        It goes to a guest whom no browser knows, since a player has one entry and one first try.
        """
        entered = AuthoredPuzzle.objects.filter(entries__player=guest)
        # Whoever has seen a coming daily is not ranked on it.
        assert player.user_id
        played = AuthoredPuzzle.objects.filter(puzzle__rounds__player=guest)
        for daily in Puzzle.objects.filter(pk__in=(entered | played).values("daily")):
            daily.previewed_by.add(player.user_id)
        clashing = entered.filter(
            Q(author=player)
            | Q(pk__in=player.puzzle_entries.values("authored"))
            | Q(puzzle__in=player.rounds.values("puzzle"))
        )
        for authored in clashing:
            keeper = Player.objects.create(guest_tag=secrets.token_hex(16))
            guest.rounds.filter(puzzle=authored.puzzle_id).update(player=keeper)
            guest.puzzle_entries.filter(authored=authored).update(player=keeper)
        guest.puzzle_entries.update(player=player)

    def export(self, player: Player, visitor: Visitor) -> dict[str, Any]:
        """Never a board's other answers, which could be a current daily's."""
        made = player.authored_puzzles.select_related("puzzle", "daily").order_by(
            "created_at", "pk"
        )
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
                    "clues": each.clues,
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

    def before_delete(self, player: Player, stand_in: Callable[[], Player], name: str) -> None:
        """An author's Results keep the row, without its nickname."""
        entries = player.puzzle_entries.filter(authored__puzzle__rounds__player=player)
        if puzzles := list(entries.values_list("authored__puzzle", flat=True)):
            entries.update(player=stand_in(), nickname=name)
            player.rounds.filter(puzzle__in=puzzles, attempt=1).update(player=stand_in())

    def kept_players(self, gone: QuerySet[Player]) -> Q:
        return Q(Exists(Entry.objects.filter(player=OuterRef("pk"))))

    def kept_rounds(self, gone: QuerySet[Player]) -> Q:
        entries = Entry.objects.filter(player=OuterRef("player"))
        return Q(Exists(entries.filter(authored__puzzle=OuterRef("puzzle"))))
