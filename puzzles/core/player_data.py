from collections import defaultdict
from typing import Any

from django.http import HttpRequest
from django.utils import timezone

from puzzles.accounts.models import Player
from puzzles.accounts.player_data import PlayerData, register
from puzzles.accounts.visitors import Visitor
from puzzles.core.adoption import keep_rounds
from puzzles.core.models import Move, Puzzle, Round
from puzzles.core.move_queries import load_history
from puzzles.core.registry import all_games
from puzzles.core.rounds import scores_of
from puzzles.core.state import RoundState

# Never the stored board: it holds the answers, and the round may still be open.
PUZZLE_FIELDS = {
    "game": "slug",
    "mode": "mode",
    "kind": "kind",
    "date": "date",
    "number": "number",
    "letters": "fingerprint",
}
ROUND_FIELDS = [f.name for f in Round._meta.fields if not f.is_relation and not f.primary_key]
MOVE_FIELDS = ["made_at", "kind", "word", "trail", "points", "overtime"]


@register
class RoundData(PlayerData):
    # A puzzle notes the staff who previewed it, until they are deleted.
    models = ("core.Round", "core.Puzzle")
    runs_last = True

    def adopt(self, guest: Player, player: Player, request: HttpRequest) -> None:
        keep_rounds(guest, player, request)

    def export(self, player: Player, visitor: Visitor) -> dict[str, Any]:
        moves = defaultdict(list)
        made = Move.objects.filter(round__player=player).order_by("number")
        for move in made.values("round", *MOVE_FIELDS).iterator():
            moves[move.pop("round")].append(move)

        rounds = player.rounds.select_related("puzzle").defer("puzzle__stored_board")
        return {
            "rounds": [
                {"puzzle": _visible(each.puzzle), **_summary(each), "moves": moves[each.pk]}
                for each in rounds.order_by("started_at", "pk").iterator()
            ]
        }


def _summary(round_: Round) -> dict[str, Any]:
    """A round's row was summed up at its last move, before any word could be struck out."""
    puzzle, now = round_.puzzle, timezone.now()
    summary = {name: getattr(round_, name) for name in ROUND_FIELDS}
    if puzzle.slug in all_games() and puzzle.policy.struck_words(puzzle, now):
        state = RoundState(
            puzzle, round_.attempt, round_, load_history(round_), puzzle.lexicon, now
        )
        summary |= scores_of(state.result)
    return summary


def _visible(puzzle: Puzzle) -> dict[str, Any]:
    game = all_games().get(puzzle.slug)
    fields = {name: getattr(puzzle, field) for name, field in PUZZLE_FIELDS.items()}
    return fields | {"letters": game.visible_letters(puzzle.fingerprint) if game else ""}
