"""How each player did, for the author. A player's first round is the one that counts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto

from django.utils import timezone
from django.utils.translation import gettext

from puzzles.core.models import Round
from puzzles.core.move_queries import load_history
from puzzles.core.state import OVER, RoundState
from puzzles.editing.authoring.models import AuthoredPuzzle
from puzzles.kit import HelpUsed, WordHistory
from puzzles.screening.spoilers import NameFilter


class WordOutcome(StrEnum):
    FOUND = auto()
    MISSED = auto()
    NOT_REACHED = auto()


@dataclass(frozen=True)
class WordResult:
    """How one of the author's words went for one player."""

    word: str
    spelling: str
    outcome: WordOutcome
    # What else happened, such as "2 letters shown".
    remark: str

    def __str__(self) -> str:
        return f"{self.spelling} ({self.remark})" if self.remark else self.spelling


@dataclass(frozen=True)
class PlayerRow:
    nickname: str
    # None for someone who gave a nickname and has made no move.
    round: Round | None
    is_over: bool
    help_used: HelpUsed
    # In the order of the theme, or empty if there is no round.
    marks: list[WordResult]

    @property
    def has_finished(self) -> bool:
        """A round may stay open for other words when none of the author's is left."""
        return self.is_over or bool(self.marks and not self.by_outcome[WordOutcome.NOT_REACHED])

    @property
    def status(self) -> str:
        if self.round is None:
            return gettext("Not started")
        return gettext("Finished") if self.has_finished else gettext("Still playing")

    @property
    def by_outcome(self) -> dict[WordOutcome, list[WordResult]]:
        return {each: [mark for mark in self.marks if mark.outcome is each] for each in WordOutcome}

    @property
    def missed(self) -> list[str]:
        return [mark.spelling for mark in self.by_outcome[WordOutcome.MISSED]]


@dataclass(frozen=True)
class Results:
    # As they are spelt.
    theme: list[str]
    # The highest score first.
    rows: list[PlayerRow]

    @property
    def played(self) -> int:
        return sum(row.round is not None for row in self.rows)

    @property
    def hardest_words(self) -> list[tuple[str, int, int]]:
        """Each word that someone missed, with how many did, of how many who reached it."""
        counts = []
        for place, word in enumerate(self.theme):
            outcomes = [row.marks[place].outcome for row in self.rows if row.round]
            if missed := outcomes.count(WordOutcome.MISSED):
                counts.append((word, missed, missed + outcomes.count(WordOutcome.FOUND)))
        return sorted(counts, key=lambda each: (each[1] / each[2], each[1]), reverse=True)


def mark_words(state: RoundState) -> list[WordResult]:
    """A word is found only if that very word was entered in time."""
    puzzle, lexicon = state.puzzle, state.lexicon
    found = {play.word for play in state.result.words}
    histories = puzzle.game.word_histories(puzzle.board, state.plays, lexicon)
    marks = []
    for word in filter(lexicon.is_listable, puzzle.own_words):
        history = histories.get(word, WordHistory())
        if word in found:
            outcome = WordOutcome.FOUND
        elif history.shown or history.stand_in or (_is_over(state) and not history.locked):
            outcome = WordOutcome.MISSED
        else:
            outcome = WordOutcome.NOT_REACHED
        marks.append(WordResult(word, lexicon.spelt(word), outcome, _remark(history, state)))
    return marks


def _is_over(state: RoundState) -> bool:
    """Play may go on in overtime, but no word counts any more."""
    return state.phase == OVER or bool(state.round and state.round.is_out_of_time(state.now))


def _remark(history: WordHistory, state: RoundState) -> str:
    remarks = []
    if word := history.stand_in:
        entered = state.lexicon.spelt(word) if state.lexicon.is_listable(word) else "…"
        remarks.append(gettext("entered %(word)s") % {"word": entered})
    if steps := HelpUsed(clues=int(history.clued), letters=history.hints):
        remarks.append(str(steps))
    if history.shown:
        remarks.append(gettext("gave up"))
    return ", ".join(remarks)


def results_of(authored: AuthoredPuzzle, name_filter: NameFilter, now: datetime) -> Results:
    puzzle, lexicon = authored.puzzle, authored.puzzle.lexicon
    rounds = {each.player_id: each for each in authored.others_rounds.filter(attempt=1)}
    rows = []
    for entry in authored.entries.order_by("entered_at", "pk"):
        round_ = rounds.get(entry.player_id)
        state = RoundState(puzzle, 1, round_, load_history(round_), lexicon, now)
        nickname = name_filter.unless_blocked(entry.nickname)
        marks = mark_words(state) if round_ else []
        rows.append(PlayerRow(nickname, round_, _is_over(state), state.result.help_used, marks))
    rows.sort(key=lambda row: -row.round.score if row.round else 1)
    return Results([lexicon.spelt(w) for w in puzzle.own_words if lexicon.is_listable(w)], rows)


def spreadsheet(results: Results) -> Iterator[Sequence[str | int]]:
    """After the summary, a column for each word: 1 if found, 0 if missed, empty if not reached."""
    headings = [
        gettext("Nickname"),
        gettext("Status"),
        gettext("Started"),
        gettext("Score"),
        gettext("Words found"),
        gettext("Words missed"),
        gettext("Not reached"),
        gettext("Words entered"),
        gettext("Clues"),
        gettext("Letters shown"),
        gettext("Words revealed"),
        gettext("Words in all"),
        *results.theme,
    ]
    yield headings
    cells: dict[WordOutcome, str | int] = {
        WordOutcome.FOUND: 1,
        WordOutcome.MISSED: 0,
        WordOutcome.NOT_REACHED: "",
    }
    for row in results.rows:
        if row.round is None:
            yield [row.nickname, row.status, *[""] * (len(headings) - 2)]
            continue
        listed = {outcome: ", ".join(map(str, marks)) for outcome, marks in row.by_outcome.items()}
        yield [
            row.nickname,
            row.status,
            f"{timezone.localtime(row.round.started_at):%Y-%m-%d %H:%M}",
            row.round.score,
            len(row.by_outcome[WordOutcome.FOUND]),
            listed[WordOutcome.MISSED],
            listed[WordOutcome.NOT_REACHED],
            listed[WordOutcome.FOUND],
            *row.help_used,
            row.round.word_count,
            *(cells[mark.outcome] for mark in row.marks),
        ]
