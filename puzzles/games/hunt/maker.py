"""Makes the smallest rich grid that holds an author's words: pack them, then fill the gaps."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from lexicon.graph import Node, build_graph
from lexicon.index import Lexicon, per_lexicon
from lexicon.lines import cell_lines, grid_lines, spells_censored_word
from lexicon.overlay import without_own_words
from lexicon.words import FAMILY
from puzzles.games.hunt.dealer import letter_bag
from puzzles.games.hunt.packing import fewest_cells, pack
from puzzles.games.hunt.rules import SETUPS, Board
from puzzles.games.hunt.solver import find_in_graph, find_words
from puzzles.games.hunt.spelling import spelling_board
from puzzles.games.hunt.themed import ThemedBoard, themed_board
from puzzles.kit import (
    HOLE,
    SHORTEST_WORD,
    CannotMake,
    Choice,
    Dice,
    LeftOut,
    Made,
    Maker,
    Order,
    Trail,
    gettext,
)

# The mode that each size of grid is timed in. It also says how many words make the grid rich.
TIMED_MODES = {4: "classic", 5: "big", 6: "big"}
LARGEST_SIDE = max(TIMED_MODES)
LONGEST_WORD = 15
PACKINGS_PER_SIDE = 5
# Counting those that spell a censored word in a line.
MAX_PACKINGS_PER_SIDE = 15
# A turn of packing looks at each cell once for each letter of a word.
LOOKS_PER_PACKING = 220_000
FILLS_PER_PACKING = 30


class Grid(NamedTuple):
    """Of two grids, the greater is the better."""

    # No straight line of it spells a censored word.
    has_clean_lines: bool
    theme_words: int
    # None of its trails spells a word that the site censors.
    is_clean: bool
    is_rich: bool
    # Minus the number of words in it that a family site would censor.
    minus_rude_words: int
    word_count: int
    letters: str


class HuntMaker(Maker[Board]):
    max_words = 20
    lengths = range(SHORTEST_WORD, LONGEST_WORD + 1)
    spelling_words = 7

    @property
    def guidance(self) -> str:
        return (
            gettext(
                "Paste up to %(most)s words of %(shortest)s to %(longest)s letters. They share the "
                "tiles of one grid, which has room for about ten words of ordinary length."
            )
            % self.limits
        )

    @property
    def choice_title(self) -> str:
        return gettext("Clock")

    def build(self, order: Order, lexicon: Lexicon) -> Made[Board]:
        letters = _best_grid(order.words, lexicon, order.dice)
        if not letters:
            raise CannotMake(self.guidance)
        words = find_words(letters, lexicon)
        theme = tuple(word for word in order.words if word in words)
        reason = gettext("There was no room for it, even in a 6×6 grid.")
        left_out = tuple(LeftOut(word, reason) for word in order.words if word not in theme)
        if not theme:
            raise CannotMake(self.guidance, left_out)

        timed = next(mode for side, mode in TIMED_MODES.items() if side**2 == len(letters))
        mode = timed if order.choice == "timed" else "untimed"
        minutes = gettext("%(count)s minutes") % {"count": (SETUPS[timed].seconds or 0) // 60}
        return Made(
            mode,
            themed_board(letters, words, theme, mode),
            theme,
            left_out,
            spare=tuple(sorted(w for w in words if lexicon.is_familiar(w) and w not in theme)),
            choices=(Choice("untimed", gettext("No clock")), Choice("timed", minutes)),
            choice="timed" if mode == timed else "untimed",
        )

    def without(self, board: Board, words: Collection[str], lexicon: Lexicon) -> Board:
        assert isinstance(board, ThemedBoard)
        kept = (word for word in board.words if word not in words)
        return themed_board(board.letters, kept, board.theme, board.mode)

    def for_spelling(self, board: Board) -> Board:
        assert isinstance(board, ThemedBoard)
        return spelling_board(board.letters, board.theme)


def _best_grid(theme: Sequence[str], lexicon: Lexicon, dice: Dice) -> str:
    tried = []
    for grid in _grids(theme, lexicon, dice):
        if grid.has_clean_lines:
            if grid.theme_words == len(theme) and grid.is_clean and grid.is_rich:
                return grid.letters
            tried.append(grid)
    return max(tried).letters if tried else ""


def _grids(theme: Sequence[str], lexicon: Lexicon, dice: Dice) -> Iterator[Grid]:
    """From the smallest up. Only the largest size may leave a word out."""
    for side in TIMED_MODES:
        if side < LARGEST_SIDE and fewest_cells(theme) > side**2:
            continue
        turns = LOOKS_PER_PACKING * len(theme) // (len("".join(theme)) * side**2)
        clean_packings = 0
        for _ in range(MAX_PACKINGS_PER_SIDE):
            packed = pack(theme, side, turns, dice)
            trails = _without_rude_lines(packed, side, lexicon)
            if len(trails) == len(theme) or side == LARGEST_SIDE:
                yield _fill(trails, side, lexicon, dice)
            clean_packings += len(trails) == len(packed)
            if clean_packings == PACKINGS_PER_SIDE:
                break


def _placed(trails: Mapping[str, Trail]) -> dict[int, str]:
    return {cell: word[at] for word, trail in trails.items() for at, cell in enumerate(trail)}


def _without_rude_lines(
    trails: Mapping[str, Trail], side: int, lexicon: Lexicon
) -> dict[str, Trail]:
    """The trails, less any that would complete a censored word in a line. No filling mends that."""
    kept: dict[str, Trail] = {}
    for word, trail in trails.items():
        placed = _placed(kept | {word: trail})
        letters = [placed.get(cell, HOLE) for cell in range(side**2)]
        if not spells_censored_word(grid_lines(letters), lexicon):
            kept[word] = trail
    return kept


def _fill(trails: Mapping[str, Trail], side: int, lexicon: Lexicon, dice: Dice) -> Grid:
    """Fills the gaps from the bag, then changes a few tiles at a time while that helps."""
    bag = letter_bag(without_own_words(lexicon))
    fixed = _placed(trails)
    gaps = [cell for cell in range(side**2) if cell not in fixed]

    def refilled(letters: Sequence[str], cells: Collection[int]) -> Grid:
        tiles = (dice.pick(bag) if cell in cells else letters[cell] for cell in range(side**2))
        return _score_grid("".join(tiles), trails, side, lexicon)

    best = refilled([fixed.get(cell, "") for cell in range(side**2)], gaps)
    for _ in range(FILLS_PER_PACKING if gaps else 0):
        rude = _rude_words(best.letters, trails, lexicon).values()
        to_blame = [cell for cell in gaps if any(cells >> cell & 1 for cells in rude)]
        if not best.has_clean_lines:
            to_blame = _on_rude_lines(best.letters, gaps, side, lexicon)
        if best.is_rich and not to_blame:
            break
        changed = {dice.pick(to_blame or gaps), dice.pick(to_blame or gaps)}
        best = max(best, refilled(best.letters, changed))
    return best


def _on_rude_lines(letters: str, gaps: Collection[int], side: int, lexicon: Lexicon) -> list[int]:
    return [
        cell
        for line in cell_lines(side, side)
        if spells_censored_word(["".join(letters[cell] for cell in line)], lexicon)
        for cell in line
        if cell in gaps
    ]


def _score_grid(letters: str, theme: Collection[str], side: int, lexicon: Lexicon) -> Grid:
    rude = _rude_words(letters, theme, lexicon)
    count = len(find_words(letters, lexicon))
    return Grid(
        has_clean_lines=not spells_censored_word(grid_lines(letters), lexicon),
        theme_words=len(theme),
        is_clean=not any(map(lexicon.is_censored, rude)),
        is_rich=count >= SETUPS[TIMED_MODES[side]].fewest_words,
        minus_rude_words=-len(rude),
        word_count=count,
        letters=letters,
    )


def _rude_words(letters: str, theme: Collection[str], lexicon: Lexicon) -> dict[str, int]:
    """Each with its cells as bits. One that lies inside a theme word cannot be helped."""
    found = find_in_graph(letters, _rude_graph(without_own_words(lexicon)))
    return {
        word: cells
        for word, cells in found.items()
        if not any(word in own or word[::-1] in own for own in theme)
    }


@per_lexicon
def _rude_graph(lexicon: Lexicon) -> Node:
    return build_graph(lexicon.words(*FAMILY.censored))
