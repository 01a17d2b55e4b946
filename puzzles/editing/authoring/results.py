"""How each player did, for the author. A player's first round is the one that counts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext

from puzzles.core.ledger import load_history
from puzzles.core.models import Round
from puzzles.core.state import OVER, RoundState
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.kit import Answer
from puzzles.together.names import NameScreen


@dataclass(frozen=True)
class Row:
    nickname: str
    # None for someone who gave a nickname and has made no move.
    round: Round | None
    is_over: bool
    missed: list[str]

    @property
    def status(self) -> str:
        if self.round is None:
            return gettext("Not started")
        return gettext("Finished") if self.is_over else gettext("Still playing")


@dataclass(frozen=True)
class Results:
    # As they are spelt, here and in each row.
    theme: list[str]
    # The highest score first.
    rows: list[Row]

    @property
    def played(self) -> int:
        return sum(row.round is not None for row in self.rows)

    @property
    def hardest_words(self) -> list[tuple[str, int]]:
        """Each word that someone missed, with how many did."""
        counts = ((word, sum(word in row.missed for row in self.rows)) for word in self.theme)
        return sorted((each for each in counts if each[1]), key=lambda each: -each[1])


def theme_found(state: RoundState, answers: list[Answer]) -> dict[str, bool]:
    """Whether each of the puzzle's own words was found in time, or stood in for by another."""
    puzzle = state.puzzle
    replaced = set(answers) - set(puzzle.game.missed(puzzle.board, state.plays, answers))
    found = {play.word for play in state.result.words} | {answer.word for answer in replaced}
    return {word: word in found for word in puzzle.own_words if state.lexicon.is_listable(word)}


def results_of(authored: AuthoredPuzzle, screen: NameScreen, now: datetime) -> Results:
    puzzle, lexicon = authored.puzzle, authored.puzzle.lexicon
    answers = [a for a in puzzle.game.answers(puzzle.board, lexicon) if a.word in puzzle.own_words]
    rounds = {each.player_id: each for each in authored.others_rounds.filter(attempt=1)}
    rows = []
    for entry in authored.entries.order_by("entered_at", "pk"):
        round_ = rounds.get(entry.player_id)
        state = RoundState(puzzle, 1, round_, load_history(round_), lexicon, now)
        found = theme_found(state, answers) if round_ else {}
        missed = [lexicon.spelt(word) for word in found if not found[word]]
        rows.append(Row(screen.unless_blocked(entry.nickname), round_, state.phase == OVER, missed))
    rows.sort(key=lambda row: -row.round.score if row.round else 1)
    return Results([lexicon.spelt(w) for w in puzzle.own_words if lexicon.is_listable(w)], rows)


def spreadsheet(results: Results) -> Iterator[Sequence[str | int]]:
    """After the summary, a column for each word holds 1 if it was found, and 0 if not."""
    yield [
        gettext("Nickname"),
        gettext("Status"),
        gettext("Started"),
        gettext("Score"),
        gettext("Words found"),
        gettext("Words missed"),
        *results.theme,
    ]
    for row in results.rows:
        if row.round is None:
            yield [row.nickname, row.status, *[""] * (4 + len(results.theme))]
            continue
        yield [
            row.nickname,
            row.status,
            f"{timezone.localtime(row.round.started_at):%Y-%m-%d %H:%M}",
            row.round.score,
            len(results.theme) - len(row.missed),
            " ".join(row.missed),
            *(int(word not in row.missed) for word in results.theme),
        ]
