"""Estimates how hard a board is, from how often simulated players clear it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from lexicon.index import Lexicon
from puzzles.games.chute.players import POLICIES, Playout, SimulatedPlayer, play_out, uniform_player
from puzzles.games.chute.rules import Board, Columns, Route
from puzzles.games.chute.solver import RouteSearch
from puzzles.kit import SHORTEST_WORD, Dice

PLAYOUTS = sum(policy.playouts for policy in POLICIES)
ESTIMATE_PLAYOUTS = 250
PLAYOUTS_PER_BASELINE_RUN = 20
BASELINE = "random"

# Each label, with the lowest clear rate that earns it.
LABELS = {"easy": 0.065, "medium": 0.035, "hard": 0.0}

PLAUSIBLE_OPENINGS = 20
SEARCH_POSITIONS = 300


@dataclass(frozen=True)
class Rating:
    """Shares run from 0 to 1. The baseline is in `clear_rate` and counts in nothing else."""

    playouts: int
    clear_rate: dict[str, float]
    overall_clear_rate: float
    stranded: float  # Playouts that ended on one or two tiles.
    clearable_openings: float  # Of the most played first moves, those known to leave a clear.
    route_familiarity: float | None  # The share of the routes' words that are familiar.
    route_frequency: float | None  # Their mean Zipf frequency, where the lists have any.
    label: str


def rate(board: Board | Columns, lexicon: Lexicon, dice: Dice, playouts: int = PLAYOUTS) -> Rating:
    """Rate a dealt board, or bare columns with a route that a short search finds for them."""
    if not isinstance(board, Board):
        board = Board(board, _find_routes(board, lexicon))
    by_policy = _simulate(board.columns, lexicon, dice, playouts)
    runs = [run for its_runs in by_policy.values() for run in its_runs]
    baseline = uniform_player(lexicon, dice.fork(BASELINE))
    by_policy[BASELINE] = [
        play_out(board.columns, baseline) for _ in range(0, playouts, PLAYOUTS_PER_BASELINE_RUN)
    ]
    words = [step.word for route in board.routes for step in route]
    return Rating(
        playouts=len(runs),
        clear_rate={name: _clear_rate(its_runs) for name, its_runs in by_policy.items()},
        overall_clear_rate=_clear_rate(runs),
        stranded=_mean([0 < run.tiles_left < SHORTEST_WORD for run in runs]),
        clearable_openings=_clearable_openings(runs, lexicon),
        route_familiarity=_mean([lexicon.is_familiar(w) for w in words]) if words else None,
        route_frequency=_mean([lexicon.frequency(word) for word in words]) or None,
        label=label_for(_clear_rate(runs)),
    )


def estimate_label(columns: Columns, lexicon: Lexicon, dice: Dice) -> str:
    """A quick guess at the label that `rate` would give, for sifting boards."""
    by_policy = _simulate(columns, lexicon, dice, ESTIMATE_PLAYOUTS)
    return label_for(_clear_rate([run for runs in by_policy.values() for run in runs]))


def label_for(clear_rate: float) -> str:
    return next(label for label, lowest in LABELS.items() if clear_rate >= lowest)


def _simulate(
    columns: Columns, lexicon: Lexicon, dice: Dice, playouts: int
) -> dict[str, list[Playout]]:
    by_policy = {}
    for policy in POLICIES:
        player = SimulatedPlayer(policy, lexicon, dice.fork(policy.name))
        its_share = round(playouts * policy.playouts / PLAYOUTS)
        by_policy[policy.name] = [play_out(columns, player) for _ in range(its_share)]
    return by_policy


def _clearable_openings(runs: Sequence[Playout], lexicon: Lexicon) -> float:
    played = Counter(run.opening for run in runs if run.opening)
    cleared = {run.opening for run in runs if not run.tiles_left}
    search = RouteSearch.accepted(lexicon)
    return _mean(
        [
            opening in cleared or search.try_clear(opening, SEARCH_POSITIONS) is not None
            for opening, _ in played.most_common(PLAUSIBLE_OPENINGS)
        ]
    )


def _find_routes(columns: Columns, lexicon: Lexicon) -> tuple[Route, ...]:
    for search in (RouteSearch.familiar(lexicon), RouteSearch.askable(lexicon)):
        if route := search.try_clear(columns, SEARCH_POSITIONS):
            return (route,)
    return ()


def _clear_rate(runs: Sequence[Playout]) -> float:
    return _mean([not run.tiles_left for run in runs])


def _mean(values: Sequence[float]) -> float:
    return round(fmean(values), 4) if values else 0.0
