"""What a page may show of a round. No letter that the player has yet to earn gets past here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from lexicon.index import Lexicon
from puzzles.games.scramble import rules
from puzzles.games.scramble.board import Board, SpellingBoard
from puzzles.games.scramble.rules import ScrambleStage, ScrambleState
from puzzles.kit import Phrase, Play, gettext, ngettext

STAGE_NAMES = {
    ScrambleStage.LOCKED: Phrase.in_context("a scrambled word", "locked, letters so far"),
    ScrambleStage.OPEN: Phrase.in_context("a scrambled word", "open"),
    ScrambleStage.SOLVED: Phrase.in_context("a scrambled word", "solved"),
    ScrambleStage.SHOWN: Phrase.in_context("a scrambled word", "shown"),
    ScrambleStage.WITHDRAWN: Phrase.in_context("a scrambled word", "withdrawn"),
}


class LetterCell(NamedTuple):
    letter: str = ""
    # Its place among the final's tiles, if it is one of them.
    socket: int | None = None


@dataclass(frozen=True)
class ScrambleRow:
    scramble_state: ScrambleState
    # The player's word or the one shown, unless it is blocked by now.
    word: str
    cells: list[LetterCell]
    # For the ending alone: the word, or else the answer.
    revealed: list[LetterCell]
    is_final: bool = False
    # In a spelling list, the answer as it is written, if its tiles cannot show that.
    written: str = ""

    @property
    def note(self) -> str:
        """What the word has besides its tiles."""
        notes = {
            "'’‘ʼ`": gettext("It has an apostrophe."),
            "-‐": gettext("It has a hyphen."),
            " ": gettext("It has a space."),
        }
        return " ".join(text for marks, text in notes.items() if set(marks) & set(self.written))

    @property
    def name(self) -> str:
        if self.is_final:
            return gettext("final word")
        count = len(self.cells)
        return ngettext("%(count)s-letter word", "%(count)s-letter word", count) % {"count": count}

    @property
    def stage_name(self) -> str:
        return STAGE_NAMES[self.scramble_state.stage]

    @property
    def placed(self) -> str:
        return self.scramble_state.answer[: self.scramble_state.steps.hints]

    @property
    def spelled(self) -> str:
        """For a screen reader, which would try to pronounce the tiles."""
        return ", ".join(cell.letter.upper() for cell in self.cells if cell.letter)


@dataclass(frozen=True)
class Display:
    rows: list[ScrambleRow]
    current_row: ScrambleRow | None
    # The word that the last move revealed, for a screen reader.
    news: str


def display(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> Display:
    scramble_states = rules.scramble_states(board, plays, lexicon)
    words = scramble_states[: len(board.words)]
    *shares, free = _shares(board)
    rows = [_word_row(each, share, lexicon) for each, share in zip(words, shares, strict=True)]
    if isinstance(board, SpellingBoard):
        rows = [_as_written(row, lexicon) for row in rows]
    if board.final:
        earned = {cell for each in words if each.is_done for cell in shares[each.place]}
        rows.append(_final_row(scramble_states[-1], earned.union(free), lexicon))

    last = rules.place_of(board, plays[-1]) if plays else 0
    current_row = next(
        (row for row in rows[last:] + rows[:last] if row.scramble_state.is_open), None
    )
    return Display(rows, current_row, _news(rows[last], lexicon) if plays else "")


def _shares(board: Board) -> Iterator[list[LetterCell]]:
    """The final's tiles that each word gives, and then those that none of them does."""
    tiles = board.final.tiles if board.final else ""
    free = [LetterCell(letter, socket) for socket, letter in enumerate(tiles)]
    for scramble in board.words:
        yield [_take(free, letter) for letter in scramble.gives]
    yield free


def _take(cells: list[LetterCell], letter: str) -> LetterCell:
    """Remove and return the first cell with this letter, or else make a plain one."""
    for cell in cells:
        if cell.letter == letter:
            cells.remove(cell)
            return cell
    return LetterCell(letter)


def _word(scramble_state: ScrambleState, lexicon: Lexicon) -> str:
    if scramble_state.solution is None:
        return scramble_state.answer if scramble_state.stage is ScrambleStage.SHOWN else ""
    word = scramble_state.solution.word
    return "" if lexicon.is_censored(word) else word


def _word_row(
    scramble_state: ScrambleState, share: list[LetterCell], lexicon: Lexicon
) -> ScrambleRow:
    word, tiles, left = _word(scramble_state, lexicon), scramble_state.scramble.tiles, list(share)
    whole = word if scramble_state.is_done else scramble_state.answer
    revealed = [_take(left, letter) for letter in whole] or [LetterCell()] * len(tiles)
    cells = revealed if scramble_state.is_done else [LetterCell(letter) for letter in tiles]
    return ScrambleRow(scramble_state, word, cells, revealed)


def _as_written(row: ScrambleRow, lexicon: Lexicon) -> ScrambleRow:
    written = lexicon.spelt(row.scramble_state.answer)
    return row if written == row.scramble_state.answer else replace(row, written=written)


def _final_row(
    scramble_state: ScrambleState, earned: set[LetterCell], lexicon: Lexicon
) -> ScrambleRow:
    word, tiles = _word(scramble_state, lexicon), scramble_state.scramble.tiles
    whole = word if scramble_state.is_done else scramble_state.answer
    revealed = [LetterCell(letter, n) for n, letter in enumerate(whole)] or [LetterCell()] * len(
        tiles
    )
    tray = [LetterCell(letter, socket) for socket, letter in enumerate(tiles)]
    cells = (
        revealed if scramble_state.is_done else [c if c in earned else LetterCell() for c in tray]
    )
    return ScrambleRow(scramble_state, word, cells, revealed, is_final=True)


def _news(last: ScrambleRow, lexicon: Lexicon) -> str:
    if last.scramble_state.stage is not ScrambleStage.SHOWN:
        return ""
    return gettext("It was %(word)s.") % {"word": lexicon.spelt(last.word).upper()}
