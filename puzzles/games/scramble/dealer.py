"""Picks a final, shares out its letters, and finds a word to hold each share."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, islice

from lexicon.index import Lexicon, per_lexicon
from lexicon.lines import spells_censored_word
from lexicon.words import Status
from puzzles.games.scramble.board import FINAL_LENGTH, LENGTHS, Board, Scramble
from puzzles.kit import Dice, same_tiles, share
from puzzles.kit.dailies import is_plural

# How many of the final's letters the five words give, in some order.
SHARES = (1, 1, 2, 2, 2)
MAX_BOARDS = 100
MAX_PICKS = 300
MAX_SHUFFLES = 30
# A word is harder to see in a scramble than to recognise, so the rarest are left out.
COMMON_PERCENT = 65
# With fewer preferred words of a length than this, the others are dealt too.
MIN_PREFERRED = 100
# Any other status marks a word that nobody should come upon unasked.
HARMLESS = (None, Status.FAMILIAR, Status.VALID, Status.REMOVED)

# Words to deal, by length.
Pools = Mapping[int, Sequence[str]]


def deal(mode: str, number: int, lexicon: Lexicon, words: Pools | None = None) -> Board:
    dice, words = Dice("scramble", mode, number), words or pools(lexicon)
    if all(words.values()):
        for _ in range(MAX_BOARDS):
            board = _try_board(words, lexicon, dice)
            if board and not spells_censored_word(lines(board), lexicon):
                return board
    raise lexicon.too_small("familiar", "Word Scramble needs more words of four to eight letters")


def lines(board: Board) -> list[str]:
    return [scramble.tiles for scramble in board.scrambles]


@per_lexicon
def pools(lexicon: Lexicon) -> dict[int, list[str]]:
    """The words to deal, by length. Common ones with no other familiar anagram are preferred."""
    letters = {word: "".join(sorted(word)) for word in lexicon.familiar if len(word) in LENGTHS}
    anagrams = Counter(letters.values())
    found = {}
    for length in LENGTHS:
        fit = [word for word in letters if len(word) == length and not is_plural(word, lexicon)]
        alone = [word for word in fit if anagrams[letters[word]] == 1]
        commonest = sorted(alone, key=lexicon.frequency, reverse=True)
        preferred = sorted(commonest[: share(len(alone), COMMON_PERCENT)])
        found[length] = preferred if len(preferred) >= MIN_PREFERRED else fit
    return found


def _try_board(words: Pools, lexicon: Lexicon, dice: Dice) -> Board | None:
    final = dice.pick(words[FINAL_LENGTH])
    letters = iter(dice.shuffled(final))
    scrambles = []
    for length, size in zip(LENGTHS, dice.shuffled(SHARES), strict=True):
        gives = "".join(islice(letters, size))
        word = _word_holding(gives, words[length], dice)
        if not word or same_tiles(word, final) or not (tiles := jumble(word, lexicon, dice)):
            return None
        scrambles.append(Scramble(word, tiles, gives))
    tiles = jumble(final, lexicon, dice)
    return Board(tuple(scrambles), Scramble(final, tiles)) if tiles else None


def _word_holding(letters: str, pool: Sequence[str], dice: Dice) -> str:
    picks = (dice.pick(pool) for _ in range(MAX_PICKS))
    return next((w for w in picks if all(w.count(c) >= letters.count(c) for c in letters)), "")


def jumble(word: str, lexicon: Lexicon, dice: Dice) -> str:
    shuffles = ("".join(dice.shuffled(word)) for _ in range(MAX_SHUFFLES))
    return next((tiles for tiles in shuffles if _is_fair(tiles, word, lexicon)), "")


def _is_fair(tiles: str, word: str, lexicon: Lexicon) -> bool:
    return tiles[0] != word[0] and lexicon.status(tiles) is None and is_harmless(tiles, lexicon)


def is_harmless(tiles: str, lexicon: Lexicon) -> bool:
    runs = (tiles[start:end] for start, end in combinations(range(len(tiles) + 1), 2))
    return all(lexicon.status(run) in HARMLESS for run in runs)
