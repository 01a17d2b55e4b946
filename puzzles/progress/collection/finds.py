"""Reads a player's rounds for the move that first found each word and earned each milestone.

That is too slow to do for each page, so the answer is cached, and only rounds that have changed
are read again. Losing the cache loses nothing.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta

from django.core.cache import cache
from django.db import OperationalError
from django.db.models import Case, F, Q, QuerySet, When

from lexicon.live import current_lexicon
from puzzles.accounts.models import Player
from puzzles.core.models import KINDS, Move, Puzzle, Round
from puzzles.core.registry import all_games
from puzzles.core.rounds import MAX_MOVES
from puzzles.kit import END, START, WORD, Play
from puzzles.kit.milestones import Milestone, RoundSoFar
from puzzles.progress.collection.catalogue import RARE, milestones_in, rewards_by_game

# Raise it when a milestone's rule, or the shape of `Finds`, changes.
CACHE_VERSION = 1
CACHED_FOR = timedelta(days=180)
# One request reads no more than this, so that a long history makes no page slow.
ROUNDS_A_REQUEST = 80
# Nor does it go on once it has found this many milestones, as each means replaying a round.
MILESTONES_A_REQUEST = 8


@dataclass
class Finds:
    # What the entry was made for. See `_stamp`.
    stamp: tuple[object, ...] = ()
    # How each round stood when it was read, by its id.
    rounds: dict[int, int] = field(default_factory=dict)
    # The id of the first move to find each word, by the key of its group.
    words: dict[str, dict[str, int]] = field(default_factory=dict)
    # The id of the first move to earn each milestone, by its key.
    milestones: dict[str, int] = field(default_factory=dict)
    rounds_unread: int = 0


def finds_of(player: Player | None) -> Finds:
    """Up to date, unless it has `rounds_unread`. Then ask again."""
    if player is None:
        return Finds()
    standing = _first_tries(player)
    finds: Finds | None = cache.get(_cache_key(player))
    # What a deleted round had earned may now belong to any other.
    if not finds or finds.stamp != _stamp(player) or finds.rounds.keys() - standing.keys():
        finds = Finds(_stamp(player))
    unread = sorted(pk for pk, now in standing.items() if finds.rounds.get(pk) != now)
    read = _read_rounds(player, unread[:ROUNDS_A_REQUEST], finds) if unread else []
    finds.rounds_unread = len(unread) - len(read)
    if read:
        finds.rounds.update((pk, standing[pk]) for pk in read)
        # A full disk must not keep anyone from their ending.
        with suppress(OperationalError):
            cache.set(_cache_key(player), finds, CACHED_FOR.total_seconds())
    return finds


def forget(player: Player) -> None:
    cache.delete(_cache_key(player))


def _cache_key(player: Player) -> str:
    return f"collection:{CACHE_VERSION}:{player.pk}"


def _stamp(player: Player) -> tuple[object, ...]:
    """A restored backup may give the id to someone else, and a new game brings new milestones."""
    keys = [key for slug in all_games() for key in milestones_in(slug)]
    groups = [group.key for each in rewards_by_game().values() for group in each.word_groups]
    return player.created_at, *keys, *groups


def _first_tries(player: Player) -> dict[int, int]:
    """A number for each, which changes when the round does. It is one column, for speed."""
    # A word played and undone changes no count, so a round is read once more when it closes.
    is_open = Case(When(closes_at=None, then=1), default=0)
    standing = (F("score") * MAX_MOVES + F("word_count")) * 2 + is_open
    return dict(player.rounds.filter(attempt=1).values_list("pk", standing))


def _at_unseen_boards(player: Player, ids: Sequence[int]) -> QuerySet[Round]:
    rounds = Round.objects.filter(pk__in=ids, puzzle__slug__in=all_games())
    for name, kind in KINDS.items():
        rounds = rounds.exclude(Q(puzzle__kind=name) & kind.known_boards(player))
    if player.user_id:
        rounds = rounds.exclude(puzzle__in=Puzzle.objects.filter(previewed_by=player.user_id))
    return rounds


def _read_rounds(player: Player, ids: list[int], finds: Finds) -> list[int]:
    """Returns the ids of those that it got through."""
    plays: defaultdict[int, dict[int, Play]] = defaultdict(dict)
    moves = Move.objects.filter(round__in=ids).order_by("number")
    for round_id, pk, kind, word, late in moves.values_list(
        "round", "pk", "kind", "word", "overtime"
    ):
        plays[round_id][pk] = Play(kind, word, overtime=late)
    rounds = _at_unseen_boards(player, ids).select_related("puzzle").order_by("pk")
    enough = len(finds.milestones) + MILESTONES_A_REQUEST
    for round_ in rounds.defer("puzzle__stored_board"):
        if len(finds.milestones) >= enough:
            return ids[: ids.index(round_.pk)]
        _note_words(round_, plays[round_.pk], finds)
        # An author can make a board as easy as they like, and a room's host sets the clock.
        if round_.puzzle.policy.counts_in_stats:
            _note_milestones(round_, plays[round_.pk], finds)
    return ids


def _note_words(round_: Round, plays: dict[int, Play], finds: Finds) -> None:
    rewards = rewards_by_game()[round_.puzzle.slug]
    revealed = rewards.revealed_words(list(plays.values()))
    found = [(pk, p.word) for pk, p in plays.items() if p.kind == WORD and p.word not in revealed]
    for group in (*rewards.word_groups, RARE):
        firsts = finds.words.setdefault(group.key, {})
        for pk, word in found:
            if pk <= firsts.get(word, pk) and group.holds(word):
                firsts[word] = pk


def _note_milestones(round_: Round, plays: dict[int, Play], finds: Finds) -> None:
    if not plays:
        return
    whole, first_move = _so_far(round_, list(plays.values())), min(plays)
    replay = None
    for key, milestone in milestones_in(round_.puzzle.slug).items():
        # Rounds overlap, so an older one may have earned it after a newer one did.
        if first_move <= finds.milestones.get(key, first_move) and milestone.is_reached(whole):
            replay = replay or _Replay(round_)
            if move := replay.move_that_earned(milestone):
                finds.milestones[key] = min(move, finds.milestones.get(key, move))


def _so_far(round_: Round, plays: Sequence[Play], helped_from: int | None = None) -> RoundSoFar:
    hint_moves = all_games()[round_.puzzle.slug].hint_moves
    if helped_from is None:
        helped_from = next((n for n, p in enumerate(plays) if p.kind in hint_moves), len(plays))
    revealed = rewards_by_game()[round_.puzzle.slug].revealed_words(plays)
    is_censored = current_lexicon().is_censored
    words = {
        n: play.word
        for n, play in enumerate(plays)
        if play.kind == WORD
        and not (play.overtime or play.word in revealed or is_censored(play.word))
    }
    return RoundSoFar(
        mode=round_.puzzle.mode,
        won=round_.won,
        rank=round_.rank,
        word_count=round_.word_count,
        words=list(words.values()),
        had_help=helped_from < len(plays),
        unaided_words=[word for n, word in words.items() if n < helped_from],
    )


class _Replay:
    """Goes back over a round with the game's rules, which few rounds need."""

    def __init__(self, round_: Round) -> None:
        self.round = round_
        self.puzzle = round_.puzzle
        in_time = Move.objects.filter(round=round_.pk, overtime=False)
        moves = list(in_time.exclude(kind__in=(START, END)).order_by("number"))
        self.ids = [move.pk for move in moves]
        self.plays = [Play(m.kind, m.word, m.points, tuple(m.trail)) for m in moves]
        # A login that joins two rounds stores the words and their clues at one moment.
        helped_at = {move.made_at for move in moves if move.kind in self.puzzle.game.hint_moves}
        self.helped_from = next(
            (n for n, move in enumerate(moves) if move.made_at in helped_at), len(moves)
        )

    def move_that_earned(self, milestone: Milestone) -> int | None:
        counts = range(1, len(self.plays) + 1)
        if not counts or not milestone.is_reached(self._after(counts[-1])):
            return None
        return self.ids[
            bisect_left(counts, True, key=lambda n: milestone.is_reached(self._after(n)))
        ]

    def _after(self, count: int) -> RoundSoFar:
        plays, puzzle = self.plays[:count], self.puzzle
        so_far = _so_far(self.round, plays, self.helped_from)
        if count == len(self.plays):
            # The stored result stands, though the word lists may have changed since.
            return so_far
        result = puzzle.game.result(puzzle.board, plays, puzzle.lexicon)
        return replace(so_far, won=result.won, rank=result.rank, word_count=len(result.words))
