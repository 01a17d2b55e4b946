"""Deals a daily scramble, on a theme if the lists have any, and says how hard it is."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations
from statistics import fmean
from typing import Any

from lexicon.index import Lexicon, per_lexicon
from lexicon.lines import spells_censored_word
from puzzles.games.scramble import dealer
from puzzles.games.scramble.board import FINAL_LENGTH, LENGTHS, Board, Scramble, ThemedBoard
from puzzles.games.scramble.themes import Theme, themes
from puzzles.kit import WEEKDAY_RANKS, Bands, DailyRequest, Dice, is_inflection, obscurity

DAYS = len(WEEKDAY_RANKS)
# Of the seven days from the easiest to the hardest, the first that is medium, and hard.
FIRST_MEDIUM, FIRST_HARD = 2, 5
MAX_JUMBLES = 10
SAMPLES = 350
# The fewest weeks after which a daily may feature a word again.
WEEKS_APART = 26


def boards(request: DailyRequest, lexicon: Lexicon) -> Iterator[Board]:
    """The day's theme, then others in case it cannot be used, then boards with no theme."""
    for theme in _themes_in_turn(request, lexicon):
        usable = all(map(lexicon.is_familiar, theme.all_words))
        if usable and request.featured.isdisjoint(theme.all_words):
            dice = request.dice.fork(f"{request.day} {theme.final}")
            if board := themed_board(theme, lexicon, dice):
                yield board
    # A theme whose word was taken now could not be used when its turn comes.
    taken = request.featured.union(*(theme.all_words for theme in themes(lexicon)))
    fresh = {
        length: [word for word in pool if word not in taken]
        for length, pool in _base_words(lexicon).items()
    }
    # Too few words may not hold a final's letters.
    pools = fresh if min(map(len, fresh.values())) >= dealer.MIN_PREFERRED else None
    for number in request.numbers:
        yield dealer.deal(request.mode, number, lexicon, pools)


def _themes_in_turn(request: DailyRequest, lexicon: Lexicon) -> Iterator[Theme]:
    """Each weekday goes round its own pile, a theme a week, whatever order days are dealt in."""
    rank, week = request.weekday_rank, request.day.toordinal() // DAYS
    if len(own := themes_by_difficulty(lexicon)[rank]) < WEEKS_APART:
        # Too few for every week, so they are spread out, and the days between have none.
        turn = (week + rank * WEEKS_APART // DAYS) % WEEKS_APART
        start, end = (len(own) * each // WEEKS_APART for each in (turn, turn + 1))
        yield from request.dice.fork(rank).shuffled(own)[start:end]
        return
    for nearest in sorted(range(DAYS), key=lambda other: abs(other - rank)):
        if pile := request.dice.fork(nearest).shuffled(themes_by_difficulty(lexicon)[nearest]):
            turn = week % len(pile)
            yield from chain(pile[turn:], pile[:turn])


@per_lexicon
def themes_by_difficulty(lexicon: Lexicon) -> list[list[Theme]]:
    """The themes in seven equal piles, from the easiest to the hardest."""
    ranked = sorted(themes(lexicon), key=lambda theme: _obscurity(theme.all_words, lexicon))
    count = len(ranked)
    return [ranked[count * n // DAYS : count * (n + 1) // DAYS] for n in range(DAYS)]


def themed_board(theme: Theme, lexicon: Lexicon, dice: Dice) -> ThemedBoard | None:
    if not (shares := _share_out("".join(dice.shuffled(theme.final)), theme.words)):
        return None
    for _ in range(MAX_JUMBLES):
        *words, final = (
            Scramble(word, dealer.jumble(word, lexicon, dice), gives)
            for word, gives in zip(theme.all_words, (*shares, ""), strict=True)
        )
        board = ThemedBoard(tuple(words), final, theme.name, theme.riddle)
        lines = dealer.lines(board)
        if all(lines) and not spells_censored_word(lines, lexicon):
            return board
    return None


def _share_out(letters: str, words: Sequence[str]) -> tuple[str, ...]:
    """One or two of the letters for each word to give, with as few left over as can be."""
    # The shares so far, by the letters that they leave.
    ways: dict[str, tuple[str, ...]] = {letters: ()}
    for word in words:
        ways = {
            _without(left, share): (*shares, "".join(share))
            for left, shares in ways.items()
            for share in chain(combinations(left, 1), combinations(left, 2))
            if all(share.count(letter) <= word.count(letter) for letter in share)
        }
    return ways[min(ways, key=len)] if ways else ()


def _without(letters: str, taken: Iterable[str]) -> str:
    for letter in taken:
        letters = letters.replace(letter, "", 1)
    return letters


@per_lexicon
def _base_words(lexicon: Lexicon) -> dict[int, list[str]]:
    return {
        length: [word for word in pool if not is_inflection(word, lexicon)]
        for length, pool in dealer.pools(lexicon).items()
    }


def featured(board: Board) -> list[str]:
    return [scramble.word for scramble in board.scrambles]


def _obscurity(words: Iterable[str], lexicon: Lexicon) -> float:
    return round(fmean(obscurity(word, lexicon) for word in words), 4)


def _bands(samples: Iterable[Iterable[str]], lexicon: Lexicon) -> Bands:
    ranked = sorted(_obscurity(words, lexicon) for words in samples) or [0]
    return Bands(*(ranked[len(ranked) * rank // DAYS] for rank in (FIRST_MEDIUM, FIRST_HARD)))


@per_lexicon
def _themed_bands(lexicon: Lexicon) -> Bands:
    return _bands((theme.all_words for theme in themes(lexicon)), lexicon)


@per_lexicon
def _unthemed_bands(lexicon: Lexicon) -> Bands:
    pools, dice = _base_words(lexicon), Dice("scramble", "bands")
    lengths = (*LENGTHS, FINAL_LENGTH)
    count = SAMPLES if all(pools.values()) else 0
    return _bands(([dice.pick(pools[n]) for n in lengths] for _ in range(count)), lexicon)


def estimate(board: Board, lexicon: Lexicon) -> dict[str, Any]:
    bands = _themed_bands if isinstance(board, ThemedBoard) else _unthemed_bands
    mean = _obscurity(featured(board), lexicon)
    return {"label": bands(lexicon).label(mean), "obscurity": mean}


def difficulty(board: Board, lexicon: Lexicon) -> float | None:
    """A theme's pile has matched it to its day already."""
    bands = _unthemed_bands(lexicon)
    # Lists that give no frequencies make all boards alike.
    if isinstance(board, ThemedBoard) or bands.medium == bands.hard:
        return None
    return bands.scale(_obscurity(featured(board), lexicon))
