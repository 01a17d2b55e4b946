"""Makes a series of scrambles from an author's words, with a final if they name one."""

from collections.abc import Sequence

from lexicon.index import Lexicon
from lexicon.lines import spells_censored_word
from puzzles.games.scramble.board import Board, Scramble, SpellingBoard, word_scramble
from puzzles.games.scramble.dealer import is_harmless
from puzzles.games.scramble.solver import MAX_LETTERS, MIN_LETTERS
from puzzles.kit import CannotMake, Dice, LeftOut, Made, Maker, Order, gettext, same_tiles

SHUFFLES = 40


class ScrambleMaker(Maker[Board]):
    max_words = 20
    lengths = range(MIN_LETTERS, MAX_LETTERS + 1)
    takes_final = True
    spelling_words = 10

    @property
    def guidance(self) -> str:
        return (
            gettext(
                "Paste up to %(most)s words of %(shortest)s to %(longest)s letters. If you give a "
                "final word too, players earn its letters from the others."
            )
            % self.limits
        )

    def build(self, order: Order, lexicon: Lexicon) -> Made[Board]:
        final = None
        if order.final:
            if not (tiles := _jumble(order.final, lexicon, order.dice)):
                left_out = [LeftOut(order.final, _cannot_be_jumbled())]
                raise CannotMake(gettext("Choose another final word."), left_out)
            final = Scramble(order.final, tiles)

        jumbles: dict[str, str] = {}
        left_out = []
        for word in order.words:
            if twin := next((w for w in (order.final, *jumbles) if same_tiles(w, word)), ""):
                reason = gettext("It has the same letters as %(word)s, so they would look alike.")
                left_out.append(LeftOut(word, reason % {"word": twin.upper()}))
            elif tiles := _jumble(word, lexicon, order.dice):
                jumbles[word] = tiles
            else:
                left_out.append(LeftOut(word, _cannot_be_jumbled()))
        if not jumbles:
            raise CannotMake(self.guidance, left_out)

        gives = _share_out(order.final, list(jumbles), order.dice)
        board = Board(tuple(word_scramble(w, jumbles[w], gives[w]) for w in jumbles), final)
        theme = tuple(scramble.word for scramble in board.scrambles)
        return Made("standard", board, theme, tuple(left_out))

    def for_spelling(self, board: Board) -> Board:
        return SpellingBoard(board.words, board.final)


def _cannot_be_jumbled() -> str:
    return gettext("There is no good way to jumble its letters.")


def _jumble(word: str, lexicon: Lexicon, dice: Dice) -> str:
    """The best of a few shuffles. A short word may have none that a dealer would call fair."""
    shuffles = ["".join(dice.shuffled(word)) for _ in range(SHUFFLES)]
    shuffles.sort(key=lambda tiles: (lexicon.accepts(tiles), tiles[0] == word[0]))
    harmless = (tiles for tiles in shuffles if tiles != word and is_harmless(tiles, lexicon))
    return next((tiles for tiles in harmless if not spells_censored_word([tiles], lexicon)), "")


def _share_out(final: str, words: Sequence[str], dice: Dice) -> dict[str, str]:
    """The letters that each word gives, spread evenly. One that no word has is given free."""
    gives = dict.fromkeys(words, "")
    # The scarcest letters go first, while the words that hold them are still free.
    for letter in sorted(dice.shuffled(final), key="".join(words).count):
        holders = [w for w in dice.shuffled(words) if w.count(letter) > gives[w].count(letter)]
        if holders:
            gives[min(holders, key=lambda word: len(gives[word]))] += letter
    return gives
