"""Answers "Can this still be cleared?" It may be unsure, but it is never wrong."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from lexicon.index import Lexicon
from puzzles.games.chute.rules import EMPTY_CHUTE, Columns, Route, Step, positions_along, replay
from puzzles.games.chute.solver import Budget, OutOfBudget, RouteSearch
from puzzles.kit import Refusal

# A route that clears the chute, with the position that it starts from.
KnownRoute = tuple[Columns, Route]


@dataclass(frozen=True)
class Advice:
    """`clearable` is None for "not sure". The route is empty unless a clear may be shown."""

    clearable: bool | None
    route: Route = ()


@dataclass(frozen=True)
class WayBack:
    """How many words to undo, to reach a position that is known to have a clear."""

    undos: int
    needs_rare_words: bool


def advise(
    columns: Columns,
    lexicon: Lexicon,
    known_routes: Iterable[KnownRoute] = (),
    seconds: float = 1.0,
) -> Advice:
    route = _known_clear(columns, lexicon, known_routes)
    if route and _is_familiar(route, lexicon):
        return Advice(True, route)
    return _Coach(lexicon).advise(columns, Budget.of_seconds(seconds), route)


def last_clearable(
    positions: Sequence[Columns],
    lexicon: Lexicon,
    known_routes: Iterable[KnownRoute] = (),
    seconds: float = 1.0,
) -> tuple[int, Route] | None:
    """The index of the last position known to have a familiar clear, and that clear.

    If no position has one, the last that has any clear fit to show.
    """
    known_routes = tuple(known_routes)
    coach = _Coach(lexicon)
    budget = Budget.of_seconds(seconds)
    latest_first = [
        (index, columns, _known_clear(columns, lexicon, known_routes))
        for index, columns in reversed(list(enumerate(positions)))
    ]
    # Each search gets a share, since one undecidable position must leave time for the others.
    for index, columns, known in latest_first:
        if known and _is_familiar(known, lexicon):
            return index, known
        if route := coach.familiar_clear(columns, budget.share(0.5)):
            return index, route
    for index, columns, known in latest_first:
        if known and _is_askable(known, lexicon):
            return index, known
        if route := coach.advise(columns, budget.share(0.5 if index else 1), known).route:
            return index, route
    return None


def needs_rare_words(route: Route, lexicon: Lexicon) -> bool:
    """Of a clear that exists. One that may not be shown has no route, and is not familiar."""
    return not (route and _is_familiar(route, lexicon))


def way_back(
    positions: Sequence[Columns],
    lexicon: Lexicon,
    known_routes: Iterable[KnownRoute] = (),
    seconds: float = 0.5,
) -> WayBack | None:
    """From the last of these positions, to the nearest earlier one that `last_clearable` finds."""
    earlier = positions[:-1]
    if found := last_clearable(earlier, lexicon, known_routes, seconds):
        index, route = found
        return WayBack(len(earlier) - index, needs_rare_words(route, lexicon))
    return None


class _Coach:
    """Made for one request, so that what its searches remember is freed with it."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._accepted = RouteSearch.accepted(lexicon)
        self._listable = RouteSearch.listable(lexicon)
        self._askable = RouteSearch.askable(lexicon)
        self._familiar = RouteSearch.familiar(lexicon)

    def advise(self, columns: Columns, budget: Budget, known: Route | None = None) -> Advice:
        try:
            route = known or self._accepted.find_clear(columns, budget)
        except OutOfBudget:
            return Advice(None)
        if route is None:
            return Advice(False)
        return Advice(True, self._plainest(columns, route, budget))

    def familiar_clear(self, columns: Columns, budget: Budget) -> Route | None:
        with suppress(OutOfBudget):
            return self._familiar.find_clear(columns, budget)
        return None

    def _plainest(self, columns: Columns, route: Route, budget: Budget) -> Route:
        """Failing a familiar clear, one that opens with a familiar word, or any fit to show.

        A sensitive word is the last resort.
        """
        if _is_familiar(route, self._lexicon):
            return route
        if familiar := self.familiar_clear(columns, budget.share(0.5)):
            return familiar
        askable = route if _is_askable(route, self._lexicon) else ()
        if askable and self._is_familiar_step(askable[0]):
            return askable
        with suppress(OutOfBudget):
            half = budget.share(0.5)
            if opening := self._askable.find_clear(columns, half, self._is_familiar_step):
                return opening
        with suppress(OutOfBudget):
            if askable := askable or self._askable.find_clear(columns, budget.share(0.75)) or ():
                return askable
        showable = route if _is_showable(route, self._lexicon) else ()
        with suppress(OutOfBudget):
            return showable or self._listable.find_clear(columns, budget) or ()
        return ()

    def _is_familiar_step(self, step: Step) -> bool:
        return self._lexicon.is_familiar(step.word)


def _known_clear(
    columns: Columns, lexicon: Lexicon, known_routes: Iterable[KnownRoute]
) -> Route | None:
    return min(
        _remainders(columns, lexicon, known_routes),
        key=lambda route: (not _is_familiar(route, lexicon), not _is_askable(route, lexicon)),
        default=None,
    )


def _remainders(
    columns: Columns, lexicon: Lexicon, known_routes: Iterable[KnownRoute]
) -> Iterator[Route]:
    """What is left of each known route that passes through a position and may still be shown."""
    for start, route in known_routes:
        if _is_showable(route, lexicon) and _clears(start, route, lexicon):
            for played, position in enumerate(positions_along(start, route)):
                if position == columns:
                    yield route[played:]


def _clears(columns: Columns, route: Route, lexicon: Lexicon) -> bool:
    try:
        return replay(columns, route, lexicon) == EMPTY_CHUTE
    except Refusal:
        return False


def _is_familiar(route: Route, lexicon: Lexicon) -> bool:
    return all(lexicon.is_familiar(step.word) for step in route)


def _is_askable(route: Route, lexicon: Lexicon) -> bool:
    return all(lexicon.is_askable(step.word) for step in route)


def _is_showable(route: Route, lexicon: Lexicon) -> bool:
    return all(lexicon.is_listable(step.word) for step in route)
