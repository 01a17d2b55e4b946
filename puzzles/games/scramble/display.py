"""What a page may show of a round. No letter that the player has yet to earn gets past here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lexicon.index import Lexicon
from puzzles.games.scramble import rules
from puzzles.games.scramble.board import Board
from puzzles.games.scramble.rules import Stage, Standing
from puzzles.kit import Phrase, Play, gettext, ngettext

STAGE_NAMES = {
    Stage.LOCKED: Phrase.in_context("a scrambled word", "locked"),
    Stage.OPEN: Phrase.in_context("a scrambled word", "open"),
    Stage.SOLVED: Phrase.in_context("a scrambled word", "solved"),
    Stage.SHOWN: Phrase.in_context("a scrambled word", "shown"),
    Stage.WITHDRAWN: Phrase.in_context("a scrambled word", "withdrawn"),
}


class Cell(NamedTuple):
    letter: str = ""
    # Its place among the final's tiles, if it is one of them.
    socket: int | None = None


@dataclass(frozen=True)
class Row:
    standing: Standing
    # The player's word or the one shown, unless it is blocked by now.
    word: str
    cells: list[Cell]
    # For the ending alone: the word, or else the answer.
    revealed: list[Cell]
    is_final: bool = False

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
    def hints_left(self) -> int:
        return self.standing.scramble.max_hints - self.standing.hints

    @property
    def spelled(self) -> str:
        """For a screen reader, which would try to pronounce the tiles."""
        return ", ".join(cell.letter.upper() for cell in self.cells if cell.letter)


@dataclass(frozen=True)
class Display:
    rows: list[Row]
    in_hand: Row | None
    # What the last move did, for a screen reader.
    news: str


def display(board: Board, plays: Sequence[Play], lexicon: Lexicon) -> Display:
    standings = rules.standings(board, plays, lexicon)
    words = standings[: len(board.words)]
    *shares, free = _shares(board)
    rows = [_word_row(each, share, lexicon) for each, share in zip(words, shares, strict=True)]
    if board.final:
        earned = {cell for each in words if each.is_done for cell in shares[each.place]}
        rows.append(_final_row(standings[-1], earned.union(free), lexicon))

    last = rules.place_of(board, plays[-1]) if plays else 0
    in_hand = next((row for row in rows[last:] + rows[:last] if row.standing.is_open), None)
    return Display(rows, in_hand, _news(rows[last], in_hand, lexicon) if plays else "")


def _shares(board: Board) -> Iterator[list[Cell]]:
    """The final's tiles that each word gives, and then those that none of them does."""
    tiles = board.final.tiles if board.final else ""
    free = [Cell(letter, socket) for socket, letter in enumerate(tiles)]
    for scramble in board.words:
        yield [_take(free, letter) for letter in scramble.gives]
    yield free


def _take(cells: list[Cell], letter: str) -> Cell:
    """Remove and return the first cell with this letter, or else make a plain one."""
    for cell in cells:
        if cell.letter == letter:
            cells.remove(cell)
            return cell
    return Cell(letter)


def _word(standing: Standing, lexicon: Lexicon) -> str:
    if standing.solution is None:
        return standing.answer if standing.stage is Stage.SHOWN else ""
    word = standing.solution.word
    return "" if lexicon.is_censored(word) else word


def _word_row(standing: Standing, share: list[Cell], lexicon: Lexicon) -> Row:
    word, tiles, left = _word(standing, lexicon), standing.scramble.tiles, list(share)
    whole = word if standing.is_done else standing.answer
    revealed = [_take(left, letter) for letter in whole] or [Cell()] * len(tiles)
    cells = revealed if standing.is_done else [Cell(letter) for letter in tiles]
    return Row(standing, word, cells, revealed)


def _final_row(standing: Standing, earned: set[Cell], lexicon: Lexicon) -> Row:
    word, tiles = _word(standing, lexicon), standing.scramble.tiles
    whole = word if standing.is_done else standing.answer
    revealed = [Cell(letter, n) for n, letter in enumerate(whole)] or [Cell()] * len(tiles)
    tray = [Cell(letter, socket) for socket, letter in enumerate(tiles)]
    cells = revealed if standing.is_done else [c if c in earned else Cell() for c in tray]
    return Row(standing, word, cells, revealed, is_final=True)


def _news(last: Row, in_hand: Row | None, lexicon: Lexicon) -> str:
    if last.standing.is_open:
        values = {"name": last.name, "letters": ", ".join(last.placed.upper())}
        # Translators: the name is "final word" or "5-letter word".
        return gettext("The %(name)s begins %(letters)s.") % values
    news = []
    if last.standing.stage is Stage.SHOWN:
        news.append(gettext("It was %(word)s.") % {"word": lexicon.spelt(last.word).upper()})
    if last.standing.is_done and (gives := last.standing.scramble.gives.upper()):
        letters = gettext(" and ").join(gives)
        news.append(gettext("The final gets %(letters)s.") % {"letters": letters})
    if in_hand:
        values = {"name": in_hand.name, "letters": in_hand.spelled}
        news.append(gettext("Next, the %(name)s: %(letters)s.") % values)
    return " ".join(news)
