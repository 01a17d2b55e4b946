from collections.abc import Sequence

# The exit status for a missed target. Python's own statuses for an error are 1 and 2.
MISSED = 3

# What was measured, for each target that this process has missed.
missed: list[str] = []


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[min(len(values) - 1, len(values) * percent // 100)]


def at_least(what: str, value: float, target: float, unit: str) -> None:
    _print(what, value, unit, f"at least {target:g}", value >= target)


def under(what: str, value: float, target: float, unit: str) -> None:
    _print(what, value, unit, f"under {target:g}", value < target)


def _print(what: str, value: float, unit: str, target: str, met: bool) -> None:
    if not met:
        missed.append(what)
    figure = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    print(f"{what}: {figure}{unit} ({target}{unit}: {'met' if met else 'MISSED'})", flush=True)
