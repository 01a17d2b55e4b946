"""Deals a board backwards: words go into an empty chute, so taking them out again clears it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from operator import add

from lexicon.index import Lexicon, per_lexicon
from lexicon.lines import grid_lines, spells_censored_word
from puzzles.games.chute import rules
from puzzles.games.chute.rules import (
    EMPTY_CHUTE,
    HEIGHT,
    PLAYABLE_ROWS,
    TILES,
    WIDTH,
    Board,
    Columns,
    Route,
    Step,
    cell_at,
    cell_position,
    positions_along,
    replay,
)
from puzzles.games.chute.solver import RouteSearch
from puzzles.kit import SHORTEST_WORD, Dice, Trail, neighbours

# A number of tiles for each column.
Heights = tuple[int, ...]
# The groups in which a route removes the tiles, each tile named by its column and first row.
Grouping = frozenset[frozenset[tuple[int, int]]]

FEWEST_COMMON_WORDS = 200
PLAN_ATTEMPTS = 50


def planted_boards(lexicon: Lexicon, dice: Dice) -> Iterator[Board]:
    """Full chutes that are fit to be seen, each with only the route that it was planted by."""
    words = words_to_plant(lexicon)
    for attempt in range(rules.DEAL_ATTEMPTS if words else 0):
        planted = plant(words, dice.fork(attempt))
        if planted and has_acceptable_letters(planted.columns, lexicon):
            yield planted


def with_routes(planted: Board, lexicon: Lexicon) -> Board | None:
    """The board with more ways to clear it, if a short search finds enough."""
    routes = find_routes(planted.columns, planted.routes[0], lexicon)
    cleared = all(replay(planted.columns, route, lexicon) == EMPTY_CHUTE for route in routes)
    enough = len(routes) >= rules.ROUTES_STORED
    return Board(planted.columns, routes) if cleared and enough else None


def deal(lexicon: Lexicon, dice: Dice) -> Board:
    for planted in planted_boards(lexicon, dice):
        if board := with_routes(planted, lexicon):
            return board
    raise lexicon.too_small(
        "familiar", f"Letter Chute needs words that clear a board in {rules.ROUTES_STORED} ways"
    )


def plant(words: Mapping[int, Sequence[str]], dice: Dice) -> Board | None:
    """A full chute and its one known route, from words listed by length."""
    plans = (_plan_trails(sorted(words), dice) for _ in range(PLAN_ATTEMPTS))
    trails = next(filter(None, plans), None)
    if not trails:
        return None
    steps = [Step(dice.pick(words[len(trail)]), trail) for trail in trails]
    columns = EMPTY_CHUTE
    for step in steps:
        columns = insert(columns, step)
    return Board(columns, (tuple(reversed(steps)),))


def insert(columns: Columns, step: Step) -> Columns:
    """The position on which playing the step leaves these columns."""
    raised = list(columns)
    # Bottom cells go in first, so that no new tile is pushed up by another.
    for cell, letter in sorted(zip(step.trail, step.word, strict=True), reverse=True):
        column, row = cell_position(cell)
        raised[column] = raised[column][:row] + letter + raised[column][row:]
    return tuple(raised)


def grouping(route: Route) -> Grouping:
    """Two routes that take the same groups of tiles in another order are the same solution."""
    tiles = [[(column, row) for row in range(HEIGHT)] for column in range(WIDTH)]
    return frozenset(
        frozenset(tiles[column].pop(row) for column, row in map(cell_position, sorted(step.trail)))
        for step in route
    )


def lines(columns: Columns) -> list[str]:
    """The rows, columns and diagonals of a full chute."""
    return grid_lines("".join(columns), HEIGHT)


@per_lexicon
def words_to_plant(lexicon: Lexicon) -> dict[int, list[str]]:
    by_length = {}
    for length in rules.PLANTED_LENGTHS:
        if length not in by_length:
            words = [word for word in lexicon.familiar if len(word) == length]
            common = [w for w in words if lexicon.frequency(w) >= rules.PLANTED_FREQUENCY]
            by_length[length] = common if len(common) >= FEWEST_COMMON_WORDS else words
    return {length: words for length, words in by_length.items() if words}


def _plan_trails(lengths: Sequence[int], dice: Dice) -> list[Trail] | None:
    """Where each word goes in, such that the columns fill evenly. None at a dead end."""
    trails: list[Trail] = []
    heights: Heights = (0,) * WIDTH
    while room := TILES - sum(heights):
        short_words = sum(len(trail) == SHORTEST_WORD for trail in trails)
        fitting = [
            length
            for length in rules.PLANTED_LENGTHS
            if length in lengths
            and (length == room or length <= room - SHORTEST_WORD)
            and (length > SHORTEST_WORD or short_words < rules.MAX_SHORT_WORDS)
        ]
        shares = even_shares(heights, dice.pick(fitting)) if fitting else []
        if not shares:
            return None
        share = dice.pick(shares)
        heights = tuple(map(add, heights, share))
        trail = lay_trail(share, heights, dice)
        if not trail:
            return None
        trails.append(trail)
    return trails


@cache
def even_shares(heights: Heights, length: int) -> list[Heights]:
    """The ways to share a word's tiles among neighbouring columns that keep the columns level."""
    shares = []
    for share in product(range(PLAYABLE_ROWS + 1), repeat=WIDTH):
        if sum(share) == length:
            used = [column for column, tiles in enumerate(share) if tiles]
            after = list(map(add, heights, share))
            side_by_side = len(used) > 1 and used[-1] - used[0] < len(used)
            if side_by_side and max(after) <= min(HEIGHT, min(after) + rules.WIDEST_STEP):
                shares.append(share)
    return shares


def lay_trail(share: Heights, heights: Heights, dice: Dice) -> Trail | None:
    """A random trail through occupied cells that takes each column's share."""
    cells = dice.shuffled(
        cell_at(column, row)
        for column, height in enumerate(heights)
        for row in range(min(height, PLAYABLE_ROWS))
    )

    def extend(trail: Trail) -> Iterator[Trail]:
        if len(trail) == sum(share):
            yield trail
            return
        for cell in cells:
            if cell not in trail and (not trail or cell in neighbours(WIDTH)[trail[-1]]):
                column = cell % WIDTH
                if sum(taken % WIDTH == column for taken in trail) < share[column]:
                    yield from extend((*trail, cell))

    return next(extend(()), None)


def has_acceptable_letters(columns: Columns, lexicon: Lexicon) -> bool:
    vowels = sum(letter in lexicon.language.vowels for letter in "".join(columns))
    return vowels in rules.vowel_tiles(lexicon.language) and has_no_censored_lines(columns, lexicon)


def has_no_censored_lines(columns: Columns, lexicon: Lexicon) -> bool:
    return not spells_censored_word(lines(columns), lexicon)


def find_routes(columns: Columns, witness: Route, lexicon: Lexicon) -> tuple[Route, ...]:
    """The witness, and clears that branch off it as early as a short search allows."""
    routes = {grouping(witness): witness}
    search = RouteSearch.familiar(lexicon)
    for played, position in enumerate(positions_along(columns, witness)):
        start = witness[:played]
        while len(routes) < rules.ROUTES_STORED:
            taken = [route[played] for route in routes.values() if route[:played] == start]
            branch = _find_branch(search, position, taken)
            if not branch or grouping(start + branch) in routes:
                break
            routes[grouping(start + branch)] = start + branch
    return tuple(routes.values())


def _find_branch(search: RouteSearch, position: Columns, taken: Sequence[Step]) -> Route | None:
    def is_new(step: Step) -> bool:
        return all(sorted(step.trail) != sorted(other.trail) for other in taken)

    return search.try_clear(position, rules.BRANCH_POSITIONS, is_new)
