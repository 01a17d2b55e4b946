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
    standing: ScrambleState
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
        return STAGE_NAMES[self.standing.stage]

    @property
    def placed(self) -> str:
        return self.standing.answer[: self.standing.hints]

    @property
    def spelled(self) -> str:
        """For a screen reader, which would try to pronounce the tiles."""
        return ", ".join(cell.letter.upper() for cell in self.cells if cell.letter)


@dataclass(frozen=True)
class Display:
    rows: list[ScrambleRow]
    in_hand: ScrambleRow | None
    # The word that the last move revealed, for a screen reader.
    news: str


def display(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> Display:
    standings = rules.standings(board, plays, lexicon)
    words = standings[: len(board.words)]
    *shares, free = _shares(board)
    rows = [_word_row(each, share, lexicon) for each, share in zip(words, shares, strict=True)]
    if isinstance(board, SpellingBoard):
        rows = [_as_written(row, lexicon) for row in rows]
    if board.final:
        earned = {cell for each in words if each.is_done for cell in shares[each.place]}
        rows.append(_final_row(standings[-1], earned.union(free), lexicon))

    last = rules.place_of(board, plays[-1]) if plays else 0
    in_hand = next((row for row in rows[last:] + rows[:last] if row.standing.is_open), None)
    return Display(rows, in_hand, _news(rows[last], lexicon) if plays else "")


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


def _word(standing: ScrambleState, lexicon: Lexicon) -> str:
    if standing.solution is None:
        return standing.answer if standing.stage is ScrambleStage.SHOWN else ""
    word = standing.solution.word
    return "" if lexicon.is_censored(word) else word


def _word_row(standing: ScrambleState, share: list[LetterCell], lexicon: Lexicon) -> ScrambleRow:
    word, tiles, left = _word(standing, lexicon), standing.scramble.tiles, list(share)
    whole = word if standing.is_done else standing.answer
    revealed = [_take(left, letter) for letter in whole] or [LetterCell()] * len(tiles)
    cells = revealed if standing.is_done else [LetterCell(letter) for letter in tiles]
    return ScrambleRow(standing, word, cells, revealed)


def _as_written(row: ScrambleRow, lexicon: Lexicon) -> ScrambleRow:
    written = lexicon.spelt(row.standing.answer)
    return row if written == row.standing.answer else replace(row, written=written)


def _final_row(standing: ScrambleState, earned: set[LetterCell], lexicon: Lexicon) -> ScrambleRow:
    word, tiles = _word(standing, lexicon), standing.scramble.tiles
    whole = word if standing.is_done else standing.answer
    revealed = [LetterCell(letter, n) for n, letter in enumerate(whole)] or [LetterCell()] * len(
        tiles
    )
    tray = [LetterCell(letter, socket) for socket, letter in enumerate(tiles)]
    cells = revealed if standing.is_done else [c if c in earned else LetterCell() for c in tray]
    return ScrambleRow(standing, word, cells, revealed, is_final=True)


def _news(last: ScrambleRow, lexicon: Lexicon) -> str:
    if last.standing.stage is not ScrambleStage.SHOWN:
        return ""
    return gettext("It was %(word)s.") % {"word": lexicon.spelt(last.word).upper()}
