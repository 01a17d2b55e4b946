"""The life of a round: start, lock, apply moves, close, count."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.accounts.visitors import Visitor
from puzzles.core.access import NotServed, check_may_start, check_open_to
from puzzles.core.clues import UNCONFIRMED, CluePanel, clue_text
from puzzles.core.models import CLOCK_GRACE, Puzzle, Round
from puzzles.core.move_queries import add_move, lock_round, update_round
from puzzles.core.state import OVER, READY, RoundState, game_plays, history_at
from puzzles.kit import (
    CLUE,
    END,
    SHOW,
    START,
    WORD,
    MoveRequest,
    Play,
    Reason,
    Referee,
    Refusal,
    Result,
    Verdict,
)
from puzzles.kit.results import REVEALED

MIDNIGHT_GRACE = timedelta(minutes=10)
MAX_MOVES = 5000

# Sent with `visitor`, `puzzle` and `words` when words fit the board but are not in the lexicon.
words_refused = Signal()


def play(
    puzzle: Puzzle, visitor: Visitor, attempt: int, moves: Sequence[MoveRequest]
) -> tuple[RoundState, list[Verdict]]:
    """Judge moves in order, and store those that the rules allow."""
    check_open_to(puzzle, visitor)
    # Read before waiting for the lock, so that a busy server makes nobody late.
    blank = RoundState(puzzle, attempt, None, {}, puzzle.lexicon, timezone.now())
    try:
        state, verdicts = _play_under_lock(blank, visitor, moves)
    except IntegrityError:
        # Two first moves raced, with no row to lock yet. The other one made the round.
        state, verdicts = _play_under_lock(blank, Visitor(visitor.request), moves)
    words = [verdict.word for verdict in verdicts if verdict.reason is Reason.NOT_A_WORD]
    if words and not puzzle.policy.is_trial:
        words_refused.send(Round, visitor=visitor, puzzle=puzzle, words=words)
    return state, verdicts


def record_pending_win(state: RoundState, visitor: Visitor) -> RoundState:
    """Record a win that needed no move, because a change to the lexicon lowered the target."""
    if state.round and state.phase != OVER and state.reaches_win and not state.won:
        return play(state.puzzle, visitor, state.attempt, [])[0]
    return state


def _play_under_lock(
    blank: RoundState, visitor: Visitor, moves: Sequence[MoveRequest]
) -> tuple[RoundState, list[Verdict]]:
    player = visitor.player
    with transaction.atomic():
        if blank.puzzle.policy.shares_moves:
            # Teammates take turns, so that a word counts once.
            Puzzle.objects.select_for_update(no_key=True).filter(pk=blank.puzzle.pk).exists()
        # Without the lock, two requests would each judge against a history that lacks the other.
        round_ = lock_round(player, blank.puzzle, blank.attempt) if player else None
        if round_ is None:
            check_may_start(blank.puzzle, visitor, blank.attempt)
        before = replace(blank, round=round_, history=history_at(blank.puzzle, round_))
        if round_ and before.phase == OVER:
            _keep_late_words(before, round_, moves)
            return before, list(map(_MoveProcessor(before, visitor).apply, moves))

        turn = _MoveProcessor(before, visitor)
        verdicts = [turn.apply(move) for move in moves]
        if turn.state.round:
            store(turn.state, turn.state.round, visitor, since=before.version)
    return turn.state, verdicts


class _MoveProcessor:
    """Applies one request's moves. Each adds to the history, and none reads it again."""

    def __init__(self, state: RoundState, visitor: Visitor) -> None:
        self.visitor = visitor
        self.state = replace(state, history=dict(state.history))
        self.referee = _referee(state)

    def apply(self, move: MoveRequest) -> Verdict:
        made = self.state.history.get(move.key)
        if made is None:
            try:
                made = self._judge(move)
            except Refusal as refusal:
                return self._verdict(move, refusal.word, reason=refusal.reason)
            if made:
                self._record(move.key, made)
        if made and made.kind == SHOW and move.kind == WORD:
            return self._verdict(move, made.word, flair=REVEALED)
        if made is None or made.kind != WORD:
            return Verdict(move)
        flair = self.state.flair(made.word)
        return self._verdict(
            move, made.word, points=made.points, flair=flair, overtime=made.overtime
        )

    def _verdict(self, move: MoveRequest, word: str, **outcome: Any) -> Verdict:
        lexicon = self.state.lexicon
        echo = "" if lexicon.is_censored(word) else word
        return Verdict(move, echo, spelling=lexicon.spelt(echo), **outcome)

    def _judge(self, move: MoveRequest) -> Play | None:
        state = self.state
        if move.kind == START:
            if state.round:
                return None
            state.puzzle.policy.before_start(state.puzzle, state.now)
            return Play(START)
        if state.phase == READY:
            raise Refusal(Reason.NOT_STARTED)
        if move.kind == END:
            return None if state.phase == OVER else Play(END)
        if state.phase == OVER:
            raise Refusal(Reason.ROUND_OVER, move.word)
        if state.version >= MAX_MOVES:
            raise Refusal(Reason.TOO_MANY_MOVES, move.word)
        if move.kind in state.puzzle.game.hint_moves and not state.allows_hints:
            raise Refusal(Reason.NO_HINTS)
        made = self.referee.judge(replace(move, at=move.at.removesuffix(UNCONFIRMED)))
        if made and move.at.endswith(UNCONFIRMED):
            _check_keeps_win(state, move)
        if made and made.kind == CLUE:
            _check_has_clue(state, made)
        if made and state.round and _is_overtime(state.round, move, state.now):
            if move.in_time and made.kind == WORD:
                _add_late_words(state.round, [made.word])
                raise Refusal(Reason.TOO_LATE, made.word)
            return made._replace(points=0, overtime=True)
        return made

    def _record(self, key: str, made: Play) -> None:
        round_ = self.state.round or _start(self.state, self.visitor)
        self.state.history[key] = made
        self.state = replace(self.state, round=round_)
        if made.kind not in (START, END):
            self.referee.record(made)
        if made.kind == END or (not made.overtime and self.referee.finished):
            round_.closes_at = self.state.now


def _referee(state: RoundState) -> Referee[Any]:
    puzzle = state.puzzle
    return puzzle.game.referee(puzzle.board, game_plays(state.history), state.lexicon)


def _check_keeps_win(state: RoundState, step: MoveRequest) -> None:
    """Another device may have used up the slack since this panel was drawn."""
    if CluePanel(state, step.at.partition(":")[0], step.kind).is_confirming:
        raise Refusal(Reason.STALE_POSITION)


def _check_has_clue(state: RoundState, step: Play) -> None:
    """The rules cannot tell, since they know no dictionary."""
    word = next(each for each in state.clue_words if each.number == step.trail[0])
    if not clue_text(state.puzzle, word):
        raise Refusal(Reason.NO_CLUE)


def _is_overtime(round_: Round, move: MoveRequest, now: datetime) -> bool:
    """The grace period covers a word that was entered in time, and not one entered during it."""
    past_deadline = round_.deadline is not None and round_.deadline <= now
    return round_.is_out_of_time(now) or (past_deadline and move.in_time is False)


def _keep_late_words(state: RoundState, round_: Round, moves: Sequence[MoveRequest]) -> None:
    """Words that a bad connection held up score nothing, but the ending shows them."""
    referee, late = _referee(state), []
    for move in moves:
        if move.kind == WORD and move.in_time and move.key not in state.history:
            with suppress(Refusal):
                if made := referee.judge(move):
                    referee.record(made)
                    late.append(made.word)
    _add_late_words(round_, late)


def _add_late_words(round_: Round, words: list[str]) -> None:
    if (kept := " ".join(dict.fromkeys(round_.late_words.split() + words))) != round_.late_words:
        round_.late_words = kept
        round_.save(update_fields=["late_words"])


def is_ranked(state: RoundState, visitor: Visitor) -> bool:
    """Whether a move made now would count on a leaderboard."""
    day = _playing_date(state.puzzle, visitor, state.now)
    if state.round:
        return state.round.ranked and day <= state.round.started_on
    return _starts_ranked(state.puzzle, visitor.user, day)


def _starts_ranked(puzzle: Puzzle, user: User | None, day: date) -> bool:
    if user is None or day != puzzle.date:
        return False
    return not puzzle.previewed_by.filter(pk=user.pk).exists()


def _start(state: RoundState, visitor: Visitor) -> Round:
    puzzle, now = state.puzzle, state.now
    if not Puzzle.objects.filter(pk=puzzle.pk).exists():
        raise NotServed(_("This puzzle has been replaced. Reload the page for the new one."))
    player = visitor.ensure_player()
    round_ = Round(player=player, puzzle=puzzle, attempt=state.attempt, started_at=now)
    round_.started_on = _playing_date(puzzle, visitor, now)
    round_.ranked = _starts_ranked(puzzle, visitor.user, round_.started_on)
    round_.deadline = puzzle.policy.deadline(puzzle, now)
    if round_.deadline and not (player.plays_overtime and puzzle.policy.allows_overtime):
        round_.closes_at = round_.deadline + CLOCK_GRACE
    puzzle.policy.check_new_round(round_)
    round_.save()
    return round_


def _playing_date(puzzle: Puzzle, visitor: Visitor, now: datetime) -> date:
    """The player's date, which stays the daily's own for a few minutes past midnight."""
    lately = visitor.date_at(now - MIDNIGHT_GRACE)
    return lately if lately == puzzle.date else visitor.date_at(now)


def store(state: RoundState, round_: Round, visitor: Visitor, since: int) -> None:
    """Save the moves made since a version, and the summary that they lead to."""
    for number, (key, made) in list(enumerate(state.history.items(), 1))[since:]:
        add_move(round_, number, key, made, state.now)

    summary = _summary(state, round_, visitor)
    changed = {name: value for name, value in summary.items() if getattr(round_, name) != value}
    if state.phase == OVER:
        changed["closes_at"] = round_.closes_at
    update_round(round_, changed)
    if changed and state.puzzle.policy.shares_moves:
        # A team has one score, whoever of them moved last.
        Round.objects.filter(puzzle=state.puzzle).exclude(pk=round_.pk).update(**summary)


def scores_of(result: Result) -> dict[str, Any]:
    """The fields of a round's row that its words decide."""
    return {
        "score": result.score,
        "word_count": len(result.words),
        "longest_word": max((made.word for made in result.words), key=len, default=""),
        "rank": result.rank,
        "progress": result.progress,
    }


def _summary(state: RoundState, round_: Round, visitor: Visitor) -> dict[str, Any]:
    result = state.result
    today = visitor.date_at(state.now)
    summary = scores_of(result) | {
        "goal": result.goal.needs,
        "assisted": result.assisted,
        "clues_used": result.help_used.clues,
        "letters_shown": result.help_used.letters,
        "words_revealed": result.help_used.revealed,
        "won_on": round_.won_on or (today if state.reaches_win else None),
    }
    if round_.ranked and _playing_date(state.puzzle, visitor, state.now) <= round_.started_on:
        summary |= {
            "ranked": not result.assisted,
            "ranked_progress": result.progress,
            "ranked_penalty": result.penalty,
            "ranked_help": list(result.help_used) if result.help_used else [],
            "ranked_as_helped": bool(result.help_used),
        }
    return summary
