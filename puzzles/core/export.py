"""A player's rounds, for the download of their data."""

from collections import defaultdict
from typing import Any

from puzzles.accounts.models import Player
from puzzles.core.models import Move, Round
from puzzles.core.registry import all_games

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


def describe_rounds(player: Player, **kwargs: Any) -> dict[str, Any]:
    moves = defaultdict(list)
    made = Move.objects.filter(round__player=player).order_by("number")
    for move in made.values("round", *MOVE_FIELDS).iterator():
        moves[move.pop("round")].append(move)

    columns = {name: f"puzzle__{field}" for name, field in PUZZLE_FIELDS.items()}
    rows = player.rounds.order_by("started_at", "pk").values("pk", *ROUND_FIELDS, *columns.values())
    rounds = [
        {
            "puzzle": _visible({name: row[column] for name, column in columns.items()}),
            **{name: row[name] for name in ROUND_FIELDS},
            "moves": moves[row["pk"]],
        }
        for row in rows
    ]
    return {"rounds": rounds}


def _visible(puzzle: dict[str, Any]) -> dict[str, Any]:
    game = all_games().get(puzzle["game"])
    return puzzle | {"letters": game.visible_letters(puzzle["letters"]) if game else ""}
