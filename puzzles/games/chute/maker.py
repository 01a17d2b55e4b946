"""Makes a chute that an author's words clear, with familiar words to make up the tiles."""

from collections.abc import Mapping, Sequence
from operator import add

from lexicon.index import Lexicon
from lexicon.overlay import without_own_words
from puzzles.games.chute import dealer
from puzzles.games.chute.rules import (
    EMPTY_CHUTE,
    PLANTED_LENGTHS,
    TILES,
    WIDTH,
    Board,
    Step,
    replay,
)
from puzzles.kit import SHORTEST_WORD, CannotMake, Dice, LeftOut, Made, Maker, Order, gettext

LONGEST_WORD = 10
ATTEMPTS = 300


class ChuteMaker(Maker[Board]):
    max_words = TILES // SHORTEST_WORD
    lengths = range(SHORTEST_WORD, LONGEST_WORD + 1)

    @property
    def guidance(self) -> str:
        return gettext(
            "Paste words of %(shortest)s to %(longest)s letters, with up to %(tiles)s letters in "
            "all: about six words. Common words fill the rest of the chute."
        ) % {**self.limits, "tiles": TILES}

    def build(self, order: Order, lexicon: Lexicon) -> Made[Board]:
        theme, left_out = _as_many_as_fit(order.words)
        fillers = dealer.words_to_plant(without_own_words(lexicon))
        planted = None
        for _ in range(ATTEMPTS):
            board = _plant(_padded(theme, fillers, order.dice), order.dice)
            if board and dealer.has_no_censored_lines(board.columns, lexicon):
                planted = board
                # The author's words may leave no way to have the usual share of vowels.
                if dealer.has_acceptable_letters(board.columns, lexicon):
                    break
        if planted is None:
            message = gettext("No chute could be made of these words. Try fewer or shorter ones.")
            raise CannotMake(message, left_out)
        routes = dealer.find_routes(planted.columns, planted.routes[0], lexicon)
        assert all(replay(planted.columns, route, lexicon) == EMPTY_CHUTE for route in routes)
        return Made("standard", Board(planted.columns, routes), tuple(theme), tuple(left_out))


def _can_be_filled(room: int) -> bool:
    return room == 0 or room >= SHORTEST_WORD


def _as_many_as_fit(words: Sequence[str]) -> tuple[list[str], list[LeftOut]]:
    theme, left_out = [], []
    room = TILES
    for word in words:
        if _can_be_filled(room - len(word)):
            theme.append(word)
            room -= len(word)
        elif len(word) > room:
            reason = gettext("There was no room for it. A chute holds %(tiles)s tiles.")
            left_out.append(LeftOut(word, reason % {"tiles": TILES}))
        else:
            reason = gettext("It would leave one or two tiles over, too few for a word.")
            left_out.append(LeftOut(word, reason))
    return theme, left_out


def _padded(theme: Sequence[str], fillers: Mapping[int, Sequence[str]], dice: Dice) -> list[str]:
    """Words with exactly a chute's tiles between them, in any order. None if fillers run out."""
    words = list(theme)
    while room := TILES - len("".join(words)):
        lengths = [n for n in PLANTED_LENGTHS if n in fillers and _can_be_filled(room - n)]
        if not lengths:
            return []
        words.append(dice.pick(fillers[dice.pick(lengths)]))
    return dice.shuffled(words)


def _plant(words: Sequence[str], dice: Dice) -> Board | None:
    """Puts the words into an empty chute, the last to be played first. None at a dead end."""
    columns = EMPTY_CHUTE
    heights: dealer.Heights = (0,) * WIDTH
    steps = []
    for word in words:
        if not (shares := dealer.even_shares(heights, len(word))):
            return None
        share = dice.pick(shares)
        heights = tuple(map(add, heights, share))
        if not (trail := dealer.lay_trail(share, heights, dice)):
            return None
        steps.append(Step(word, trail))
        columns = dealer.insert(columns, steps[-1])
    return Board(columns, (tuple(reversed(steps)),)) if steps else None
