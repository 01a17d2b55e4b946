"""Fills a database with long histories, far faster than they could be played."""

import random
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db import connection, transaction
from django.utils import timezone

from lexicon.live import current_lexicon
from puzzles.accounts.models import Player
from puzzles.core.dealing import board_fields
from puzzles.core.kinds import DAILY
from puzzles.core.models import Move, Puzzle, Round
from puzzles.core.registry import games
from puzzles.kit import Game

WORDS_A_ROUND = 30


@transaction.atomic
def fill_history(player: Player, days: int) -> None:
    """A round, with its moves, at every daily up to today. Nine in ten are won."""
    dates = [timezone.localdate() - timedelta(days=back) for back in reversed(range(days))]
    for game in games().values():
        _fill_game(player, game, dates, random.Random(game.slug))


def _fill_game(player: Player, game: Game[Any], dates: list[date], dice: random.Random) -> None:
    lexicon = current_lexicon()
    board = game.deal(game.daily_mode, 1, lexicon)
    rules = game.result(board, [], lexicon)
    words = [answer.word for answer in game.answers(board, lexicon)]
    fields = {"kind": DAILY.name, "mode": game.daily_mode, **board_fields(game, board)}
    rounds = []
    for puzzle in Puzzle.objects.bulk_create(
        Puzzle(slug=game.slug, date=day, **fields) for day in dates
    ):
        assert puzzle.date
        share = dice.uniform(1, 1.8) if dice.random() < 0.9 else dice.uniform(0.3, 0.95)
        progress = int(rules.goal.needs * (min(share, 1) if rules.unit == "tile" else share))
        reached = [target.name for target in rules.targets if target.needs <= progress]
        started = datetime.combine(puzzle.date, time(), timezone.get_default_timezone())
        rounds.append(
            Round(
                player=player,
                puzzle=puzzle,
                started_at=started,
                closes_at=started,
                started_on=puzzle.date,
                won_on=puzzle.date if share >= 1 else None,
                score=progress,
                progress=progress,
                goal=rules.goal.needs,
                rank=reached[-1] if reached else "",
                word_count=WORDS_A_ROUND,
                longest_word=dice.choice(words),
            )
        )
    Round.objects.bulk_create(rounds)
    insert_moves({round_: dice.choices(words, k=WORDS_A_ROUND) for round_ in rounds})


def insert_moves(words_by_round: dict[Round, list[str]]) -> None:
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    moves = [
        (round_.pk, number, f"{number:024}", now, "word", word, "[]", 1, False)
        for round_, words in words_by_round.items()
        for number, word in enumerate(words, 1)
    ]
    _insert(Move, "round_id number key made_at kind word trail points overtime", moves)


@transaction.atomic
def fill_crowd(model_round: Round, size: int) -> None:
    """Guests, who each have a copy of one round."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    guests = [(f"crowd{number}", now, "", False) for number in range(size)]
    _insert(Player, "guest_tag created_at time_zone plays_overtime", guests)
    fields = [f for f in Round._meta.fields if f.name not in ("id", "player")]
    values = [f.get_db_prep_save(getattr(model_round, f.attname), connection) for f in fields]
    crowd = Player.objects.filter(guest_tag__startswith="crowd").values_list("pk", flat=True)
    columns = " ".join(["player_id", *(str(f.column) for f in fields)])
    _insert(Round, columns, [(pk, *values) for pk in crowd])


def _insert(model: Any, columns: str, rows: list[Any]) -> None:
    names = ", ".join(map(connection.ops.quote_name, columns.split()))
    slots = ", ".join("%s" for _ in columns.split())
    with connection.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({slots})", rows)
