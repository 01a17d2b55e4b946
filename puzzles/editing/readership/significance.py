"""Tells a finding from noise. Plain Python."""

from collections.abc import Sequence
from math import exp, lgamma, log, sqrt
from statistics import linear_regression, variance

# How often chance alone may put anything on a list, however many things were tried for it.
FALSE_ALARMS = 0.05


def chance_of_at_most(successes: int, tries: int, rate: float) -> float:
    """The binomial distribution's lower tail. In logarithms, since `tries` may be thousands."""
    if not 0 < rate < 1:
        return float(rate <= 0 or successes >= tries)
    return sum(
        exp(
            lgamma(tries + 1)
            - lgamma(n + 1)
            - lgamma(tries - n + 1)
            + n * log(rate)
            + (tries - n) * log(1 - rate)
        )
        for n in range(successes + 1)
    )


def is_surely_below(successes: int, tries: int, rate: float, *, among: int = 1) -> bool:
    """Whether the true rate is under `rate`, allowing for this being one test `among` many."""
    return chance_of_at_most(successes, tries, rate) < FALSE_ALARMS / among


def is_surely_above(successes: int, tries: int, rate: float, *, among: int = 1) -> bool:
    return is_surely_below(tries - successes, tries, 1 - rate, among=among)


def slope_with_error(xs: Sequence[float], ys: Sequence[float]) -> tuple[float, float]:
    """The slope of the least-squares line, and its standard error."""
    slope, intercept = linear_regression(xs, ys)
    squares = sum((y - intercept - slope * x) ** 2 for x, y in zip(xs, ys, strict=True))
    return slope, sqrt(squares / (len(xs) - 2) / (variance(xs) * (len(xs) - 1)))
