"""Making an authored puzzle, changing it, and letting go of it."""

from collections.abc import Collection
from copy import copy
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext

from lexicon.live import current_lexicon
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.dealing import board_fields
from puzzles.core.links import new_code
from puzzles.core.models import Puzzle
from puzzles.editing.authoring.models import CODE_LENGTH, KIND, MAX_PUZZLES, AuthoredPuzzle
from puzzles.kit import CannotMake, Game
from puzzles.kit.making import by_played_form
from puzzles.web.rates import MAKES

BOARD_FIELDS = [
    *("puzzle", "words", "clues", "final", "attempt", "choice"),
    *("board_as_made", "left_out", "spare", "choices", "unticked"),
]


class CannotChange(Exception):
    """The message is for the author."""


def why_frozen(authored: AuthoredPuzzle) -> str:
    """Empty while the puzzle can still be changed."""
    if authored.taken_down:
        return gettext("This puzzle has been taken down, so it can’t be changed.")
    if authored.daily_id:
        return gettext("This puzzle has been set as a daily, so it can’t be changed.")
    if authored.others_rounds.exists():
        return gettext("Someone has played this puzzle, so its words can’t be changed.")
    return ""


def create(
    game: Game[Any], visitor: Visitor, put_back: Collection[str] = (), **fields: Any
) -> AuthoredPuzzle:
    """Raises CannotMake or CannotChange."""
    authored = AuthoredPuzzle(author=visitor.ensure_player(), **fields)
    _check_quota(authored.author)
    _make_board(authored, game, visitor, put_back)
    return _add(authored)


def duplicate(authored: AuthoredPuzzle) -> AuthoredPuzzle:
    """The same board and text under a new code, with no players yet."""
    twin = copy(authored)
    twin.pk, twin.daily, twin.created_at = None, None, timezone.now()
    twin.puzzle = authored.puzzle.copy_as(KIND)
    return _add(twin)


def remake(authored: AuthoredPuzzle, visitor: Visitor, **changes: Any) -> None:
    """Ask the maker again, with changes to what `create` takes, or an `attempt` or `choice`."""
    if reason := why_frozen(authored):
        raise CannotChange(reason)
    put_back = changes.pop("put_back", authored.puzzle.put_back_words)
    changed = copy(authored)
    vars(changed).update(changes)
    _make_board(changed, authored.game, visitor, put_back)
    _replace_board(authored, changed)


def untick(authored: AuthoredPuzzle, words: Collection[str]) -> None:
    changed = copy(authored)
    changed.puzzle = authored.puzzle.copy_as(KIND)
    changed.unticked = [word for word in authored.spare if word in words]
    _set_targets(changed)
    _replace_board(authored, changed)


def reword(authored: AuthoredPuzzle, **text: str) -> None:
    """Change its `title`, `byline` or `note`. Play does not fix these, as they change no result."""
    # A reviewer passed a daily's text for the whole site to read.
    if not AuthoredPuzzle.objects.filter(pk=authored.pk, daily=None, taken_down=False).update(
        **text
    ):
        raise CannotChange(why_frozen(authored) or changed_elsewhere())


def delete_unplayed_board(authored: AuthoredPuzzle) -> None:
    """Once it is deleted, its board stays only for other people's rounds, which are theirs."""
    with transaction.atomic():
        if puzzle := Puzzle.objects.select_for_update().filter(pk=authored.puzzle_id).first():
            # With nothing left to say that it was taken down, a round would show it again.
            whose = Q() if authored.taken_down else Q(player=authored.author_id)
            puzzle.rounds.filter(whose).delete()
            if not puzzle.rounds.exists():
                puzzle.delete()


def take_down(authored: AuthoredPuzzle) -> None:
    """Nobody can open it any more. A daily that people have started loses only its credit."""
    # Committed first: the desk locks a daily and then this row, so this must not hold it and wait.
    row = AuthoredPuzzle.objects.filter(pk=authored.pk)
    row.update(taken_down=True)
    # Or players would be asked for ever to carry on with them.
    authored.puzzle.rounds.filter(closes_at=None).update(closes_at=timezone.now())
    with transaction.atomic():
        # An editor may have moved it to another day since it was read, but no longer can.
        daily = Puzzle.objects.select_for_update().filter(pk__in=row.values("daily")).first()
        if daily and not daily.rounds.exists():
            daily.delete()


def _make_board(
    authored: AuthoredPuzzle, game: Game[Any], visitor: Visitor, put_back: Collection[str]
) -> None:
    """Stores nothing, so that the search holds no lock."""
    assert game.maker
    MAKES.count(visitor.request)
    lexicon, words, final = current_lexicon(), authored.words, authored.final
    made = game.maker.make(words, lexicon, authored.attempt, authored.choice, final, put_back)
    written = by_played_form([*words, final], lexicon)
    authored.puzzle = Puzzle(slug=game.slug, mode=made.mode, kind=KIND, own_words=[*made.theme])
    authored.puzzle.own_spellings = {word: written[word] for word in made.theme}
    authored.puzzle.own_clues = {w: clue for w, clue in authored.clues.items() if w in made.theme}
    authored.puzzle.put_back_words = [*put_back]
    authored.board_as_made = game.dump(made.board)
    authored.choice, authored.choices = made.choice, made.choices
    authored.left_out, authored.spare = made.left_out, made.spare
    _set_targets(authored)
    if authored.would_spoil(visitor):
        raise CannotMake(
            gettext(
                "These letters would give away a current daily, or a round that you have open. "
                "Finish that one first, or choose other words."
            )
        )


def _set_targets(authored: AuthoredPuzzle) -> None:
    """An unticked word is remembered while a layout lacks it, as the next may hold it again."""
    puzzle, game = authored.puzzle, authored.game
    board = game.load(authored.board_as_made)
    if unasked := set(authored.unticked) & set(authored.spare):
        board = authored.maker.without(board, unasked, puzzle.lexicon)
    vars(puzzle).update(board_fields(game, board))


@transaction.atomic
def _add(authored: AuthoredPuzzle) -> AuthoredPuzzle:
    # Without the lock, puzzles made together would each find room under the limit.
    _check_quota(Player.objects.select_for_update().get(pk=authored.author_id))
    authored.code = new_code(CODE_LENGTH)
    while AuthoredPuzzle.objects.filter(code=authored.code).exists():
        authored.code = new_code(CODE_LENGTH)
    authored.puzzle.save()
    authored.save()
    return authored


def _check_quota(author: Player) -> None:
    if author.authored_puzzles.count() >= MAX_PUZZLES:
        message = gettext("You can keep %(most)d puzzles. Delete an old one to make another.")
        raise CannotChange(message % {"most": MAX_PUZZLES})


@transaction.atomic
def _replace_board(authored: AuthoredPuzzle, changed: AuthoredPuzzle) -> None:
    # Every change locks in one order: a daily, its authored puzzle, and then that one's board.
    AuthoredPuzzle.objects.select_for_update(no_key=True).filter(pk=authored.pk).exists()
    # A first round either commits before this lock is given, and is seen below, or fails on
    # its foreign key, and its player's page loads the new board.
    Puzzle.objects.select_for_update().filter(pk=authored.puzzle_id).first()
    latest = AuthoredPuzzle.objects.filter(pk=authored.pk, puzzle=authored.puzzle_id).first()
    if latest is None:
        raise CannotChange(changed_elsewhere())
    if reason := why_frozen(latest):
        raise CannotChange(reason)
    changed.puzzle.save()
    changed.save(update_fields=BOARD_FIELDS)
    # Only the author's try-outs.
    authored.puzzle.rounds.all().delete()
    authored.puzzle.delete()


def changed_elsewhere() -> str:
    return gettext("This puzzle was changed on another page. Here it is as it stands now.")
