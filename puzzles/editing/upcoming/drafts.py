"""The boards that an editor can choose from. Each is a draft, and none changes a daily."""

import secrets
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from lexicon.live import current_lexicon
from lexicon.words import WordListError
from puzzles.core.dealing import best_candidates, board_fields
from puzzles.core.models import Puzzle
from puzzles.core.registry import Series
from puzzles.core.scheduling import choose_board
from puzzles.editing.upcoming.dailies import copy_of
from puzzles.editing.upcoming.kind import DRAFT
from puzzles.editing.upcoming.models import Candidate
from puzzles.kit import Dice, Game

CANDIDATES_A_DEAL = 3


def draft_of(series: Series, board: Any) -> Puzzle:
    """Unsaved. Rating it can take several seconds."""
    draft = Puzzle(
        kind=DRAFT.name, mode=series.mode, **series.lookup, **board_fields(series.game, board)
    )
    return _rated(draft)


def practice_draft(series: Series, practice: Puzzle) -> Puzzle:
    return _rated(practice.copy_as(DRAFT.name, series_name=series.name, from_practice=practice))


def redealt(series: Series, day: date) -> Puzzle:
    board = choose_board(series.game, day, current_lexicon(), series.name, _salt())
    return draft_of(series, board)


def unticked_draft(daily: Puzzle, words: Collection[str]) -> Puzzle:
    """The daily without these words, and with any others that were unticked back in it."""
    game, full = daily.game, full_board(daily)
    board = game.without(daily.mode, full, words, daily.lexicon) if words else full
    kept = game.dump(full) if words else None
    return _rated(copy_of(daily, DRAFT.name, full_board=kept, **board_fields(game, board)))


def full_board(daily: Puzzle) -> Any:
    return daily.game.load(daily.full_board or daily.stored_board)


def candidates_of(series: Series, day: date, editor: User) -> QuerySet[Candidate]:
    """The newest first."""
    own = Candidate.objects.filter(
        editor=editor, date=day, draft__slug=series.game.slug, draft__series_name=series.name
    )
    return own.select_related("draft").order_by("-pk")


def deal_candidates(series: Series, day: date, editor: User) -> int:
    """Deals a few more, and says how many. Small lists may run out.

    They are not sifted by `choose_daily`, which is slow: the editor sees each label, and sifts.
    """
    game = series.game
    known = {_identity(game, each.draft.board) for each in candidates_of(series, day, editor)}
    drafts: list[Puzzle] = []
    with suppress(WordListError):
        for board in best_candidates(game, day, current_lexicon(), series.name, _salt()):
            if _identity(game, board) not in known:
                known.add(_identity(game, board))
                drafts.append(draft_of(series, board))
            if len(drafts) == CANDIDATES_A_DEAL:
                break
    with transaction.atomic():
        for draft in drafts:
            draft.save()
            draft.previewed_by.add(editor)
            Candidate.objects.create(draft=draft, date=day, editor=editor)
    return len(drafts)


def _identity(game: Game[Any], board: Any) -> object:
    """Two boards that are built round the same words are no choice."""
    return tuple(game.featured(board)) or game.fingerprint(board)


def _rated(draft: Puzzle) -> Puzzle:
    # A game's model of difficulty is not made for an author's words.
    if not draft.own_words:
        dice = Dice("rate", draft.fingerprint)
        draft.rating = draft.game.rate(draft.board, current_lexicon(), dice)
    return draft


def _salt() -> str:
    return secrets.token_hex(8)
