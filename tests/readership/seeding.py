"""Six weeks of Letter Hive, played by readers who do just as each daily's label predicts."""

import random
from datetime import date, timedelta
from functools import cache

from django.utils import timezone

from lexicon.live import listed_lexicon
from puzzles.accounts.models import Player
from puzzles.core.dealing import board_fields
from puzzles.core.models import Puzzle, Round
from puzzles.core.registry import games
from tests.support.histories import insert_moves

WIN_RATES = {"easy": 0.8, "medium": 0.55, "hard": 0.3}
READERS = 40
DAYS = 42
# Only so many dailies have their words played, to keep the tests quick.
DAYS_WITH_WORDS = 6


@cache
def board(number):
    return games()["hive"].deal("standard", number, listed_lexicon())


def seed_history(today: date, *, win_rates=None, find_rates=None):
    """`win_rates` overrules a label's, by date, and `find_rates` a word's. Returns the dailies."""
    dice, hive, lexicon = random.Random(26), games()["hive"], listed_lexicon()
    readers = Player.objects.bulk_create(Player(guest_tag=f"r{n}") for n in range(READERS))
    dailies = []
    for back in range(DAYS):
        day, label = today - timedelta(days=back + 3), list(WIN_RATES)[back % 3]
        dealt = board(1 + min(back, DAYS_WITH_WORDS))
        fields = {"mode": "standard", "rating": {"label": label}, **board_fields(hive, dealt)}
        daily = Puzzle.objects.create(slug="hive", kind="daily", date=day, **fields)
        win_rate = (win_rates or {}).get(day, WIN_RATES[label] + dice.uniform(-0.08, 0.08))
        rounds = Round.objects.bulk_create(
            Round(
                player=reader,
                puzzle=daily,
                started_at=timezone.now() - timedelta(days=back + 3),
                started_on=day,
                won_on=day if dice.random() < win_rate else None,
                word_count=20,
                progress=80 if back < DAYS_WITH_WORDS else 0,
                goal=100,
            )
            for reader in readers
        )
        if back < DAYS_WITH_WORDS:
            usual = {
                answer.word: dice.uniform(0.25, 0.9) if answer.familiar else dice.uniform(0, 0.1)
                for answer in hive.answers(dealt, lexicon)
            }
            rates = {word: (find_rates or {}).get(word, rate) for word, rate in usual.items()}
            insert_moves(
                {each: [w for w, rate in rates.items() if dice.random() < rate] for each in rounds}
            )
        dailies.append(daily)
    return dailies
