from typing import Any

from django.db import models
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from lexicon.live import current_lexicon
from lexicon.names import offending_word
from puzzles.accounts.models import Player
from puzzles.accounts.visitors import Visitor
from puzzles.core.clues import word_against_clue
from puzzles.core.models import Puzzle, Round
from puzzles.kit import Game, Maker
from puzzles.screening.spoilers import current_dates, spoiled_puzzle

KIND = "authored"
CODE_LENGTH = 8
MAX_PUZZLES = 200


class AuthoredPuzzle(models.Model):
    """What an author made, under a code that stays the same while they change it."""

    code = models.CharField(_("code"), max_length=CODE_LENGTH, unique=True)
    author = models.ForeignKey(
        Player, models.CASCADE, related_name="authored_puzzles", verbose_name=_("author")
    )
    # Servers keep boards in memory by their keys, so each new board is a new puzzle.
    puzzle = models.OneToOneField(Puzzle, models.CASCADE, related_name="+")
    # A copy of the puzzle, once a reviewer has set it for a date.
    daily = models.OneToOneField(Puzzle, models.SET_NULL, null=True, blank=True, related_name="+")

    title = models.CharField(_("title"), max_length=60)
    byline = models.CharField(_("byline"), max_length=40, blank=True)
    note = models.CharField(_("note"), max_length=240, blank=True)

    # What the game's maker was asked for. The words are as they were typed.
    words = models.JSONField()
    # By played word. The puzzle has a copy of those that it uses.
    clues = models.JSONField(default=dict, db_default={}, blank=True)
    final = models.CharField(max_length=64, blank=True)
    attempt = models.PositiveIntegerField(default=0)
    choice = models.CharField(max_length=20, blank=True)

    # What it gave back, as in `Made`. A search is too slow to repeat for each page.
    board_as_made = models.JSONField()
    left_out = models.JSONField(default=list)
    spare = models.JSONField(default=list)
    choices = models.JSONField(default=list)
    # The spare words that the puzzle does not ask for.
    unticked = models.JSONField(default=list)

    created_at = models.DateTimeField(_("created at"), default=timezone.now)
    taken_down = models.BooleanField(_("taken down"), default=False)

    class Meta:
        verbose_name = _("authored puzzle")
        verbose_name_plural = _("authored puzzles")

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        """The link that players are given."""
        return reverse("authored", args=[self.code])

    @property
    def game(self) -> Game[Any]:
        return self.puzzle.game

    @property
    def maker(self) -> Maker[Any]:
        assert self.game.maker, "the game made this puzzle"
        return self.game.maker

    @property
    def shown_title(self) -> str:
        if self.taken_down:
            return gettext("A puzzle that was taken down")
        return self._screened(self.title) or gettext("Untitled")

    @property
    def full_title(self) -> str:
        """One list of words often makes a puzzle in several games, all with one title."""
        return gettext("%(game)s: %(puzzle)s") % {
            "game": self.game.title,
            "puzzle": self.shown_title,
        }

    @property
    def shown_byline(self) -> str:
        return self._screened(self.byline)

    @property
    def shown_note(self) -> str:
        return self._screened(self.note)

    @property
    def shown_clues(self) -> dict[str, str]:
        """Those of the words that are in the puzzle."""
        puzzle, lexicon = self.puzzle, current_lexicon()
        return {
            word: self.clues[word]
            for word in filter(puzzle.lexicon.is_listable, puzzle.own_words)
            if word in self.clues
            and not word_against_clue(self.clues[word], puzzle.put_back_words, lexicon)
        }

    def _screened(self, text: str) -> str:
        """A word may have been blocked since the text was checked."""
        return "" if self.taken_down or offending_word(text, current_lexicon()) else text

    @property
    def others_rounds(self) -> QuerySet[Round]:
        return Round.objects.filter(puzzle=self.puzzle_id).exclude(player=self.author_id)

    @property
    def is_kept_for_daily(self) -> bool:
        """Whether it is a daily that is still to come, or can still be won, in any time zone."""
        day = self.daily.date if self.daily else None
        return day is not None and day >= current_dates(timezone.now())[0]

    def would_spoil(self, visitor: Visitor) -> bool:
        """By the solver's rule, which looks at letters alone and so never confirms a guessed word.

        A board with no answers but its author's words shows nothing new, and is always let through.
        To refuse it would tell them that a word on their list is a daily's.
        """
        puzzle, player = self.puzzle, visitor.player
        # A puzzle cannot spoil itself, and nothing can spoil it for its author.
        own = player.authored_puzzles.values_list("puzzle", "daily") if player else []
        known = {puzzle.pk, *(pk for pair in own for pk in pair if pk)}
        if not spoiled_puzzle(puzzle.game, puzzle.fingerprint, visitor, known):
            return False
        shown = {answer.word for answer in puzzle.game.answers(puzzle.board, puzzle.lexicon)}
        shown.update(word for _, _, pool in self.choices for word in pool)
        return not shown <= set(puzzle.own_words)

    def is_by(self, player: Player | None) -> bool:
        return player is not None and player.pk == self.author_id


class Entry(models.Model):
    """A player who gave a nickname, knowing that the author would see how they did."""

    authored = models.ForeignKey(AuthoredPuzzle, models.CASCADE, related_name="entries")
    player = models.ForeignKey(Player, models.CASCADE, related_name="puzzle_entries")
    nickname = models.CharField(max_length=24)
    entered_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = pgettext_lazy("of a player in a puzzle", "entry")
        verbose_name_plural = pgettext_lazy("of a player in a puzzle", "entries")
        constraints = [
            models.UniqueConstraint(name="one_entry_a_player", fields=["authored", "player"])
        ]

    def __str__(self) -> str:
        return self.nickname


class AuthoredDaily(AuthoredPuzzle):
    """Gives the reviewers' page its place in the admin."""

    class Meta:
        verbose_name = _("authored daily")
        verbose_name_plural = _("authored dailies")
        proxy = True
        default_permissions = ()
