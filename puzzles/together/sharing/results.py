"""A result as text to send to a friend. It holds no letter of the board and no word found."""

from django.conf import settings
from django.utils.translation import gettext as _

from puzzles.core.models import Round
from puzzles.core.state import RoundState
from puzzles.core.today import DaySummary
from puzzles.kit import BONUS, Rank, counted
from puzzles.web.formats import date_as


def result_text(state: RoundState) -> str:
    puzzle = state.puzzle
    heading = _("%(puzzle)s (replay)") % {"puzzle": puzzle} if state.attempt > 1 else str(puzzle)
    picture = puzzle.game.emblem.filled(state.result.percent)
    return "\n".join([heading, picture, " · ".join(filter(None, _figures(state)))])


def day_text(day_summary: DaySummary) -> str:
    heading = _("%(site)s, %(date)s: %(wins)s of %(total)s won") % {
        "site": settings.SITE_NAME,
        "date": date_as(day_summary.day, "full"),
        "wins": day_summary.wins,
        "total": len(day_summary.rounds),
    }
    return "\n".join([heading, *map(_line, day_summary.rounds)])


def _line(round_: Round) -> str:
    counts = {"word": round_.word_count, "point": round_.score}
    # Translators: marks a round in which the player asked the coach.
    figures = [
        str(Rank(round_.rank)),
        *_counted(counts),
        _("coached") if round_.assisted else "",
        str(round_.help_used),
    ]
    mark = "🏆" if round_.won else "▫️"
    return f"{mark} {round_.puzzle.series.title}: {' · '.join(filter(None, figures))}"


def _counted(counts: dict[str, int]) -> list[str]:
    return [counted(count, unit) for unit, count in counts.items()]


def _figures(state: RoundState) -> list[str]:
    game, board, result = state.puzzle.game, state.puzzle.board, state.result
    stars = sum(game.flair(board, play.word) not in ("", BONUS) for play in result.words)
    counts = {"word": len(result.words), "point": result.score}
    counts.setdefault(result.unit, result.progress)
    if game.penalty_unit:
        counts[game.penalty_unit] = result.penalty
    return [
        " ".join(filter(None, ["🏆" * state.won + "⭐" * stars, str(result.rank)])),
        *_counted(counts),
        _("coached") if result.assisted else "",
        str(result.help_used),
    ]
