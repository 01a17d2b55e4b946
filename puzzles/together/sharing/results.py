"""A result as text to send to a friend. It holds no letter of the board and no word found."""

from datetime import date

from django.conf import settings

from puzzles.core.models import Puzzle, Round
from puzzles.core.state import RoundState
from puzzles.core.today import Glance
from puzzles.kit import BONUS


def result_text(state: RoundState) -> str:
    puzzle = state.puzzle
    heading = f"{puzzle}{' (replay)' if state.attempt > 1 else ''}"
    picture = puzzle.game.emblem.filled(state.result.percent)
    return "\n".join([heading, picture, " · ".join(filter(None, _figures(state)))])


def day_text(glance: Glance) -> str:
    day, score = glance.day, f"{glance.wins} of {len(glance.rounds)} won"
    heading = f"{settings.SITE_NAME}, {day.day} {day:%B %Y}: {score}"
    return "\n".join([heading, *map(_line, glance.rounds)])


def result_path(puzzle: Puzzle, today: date | None = None) -> str:
    """A daily goes with its date, so that a friend gets the same puzzle wherever and whenever."""
    return puzzle.get_absolute_url()


def _line(round_: Round) -> str:
    counts = {"word": round_.word_count, "point": round_.score}
    figures = [round_.rank, *_counted(counts), "coached" if round_.assisted else ""]
    mark = "🏆" if round_.won else "▫️"
    return f"{mark} {round_.puzzle.game.title}: {' · '.join(filter(None, figures))}"


def _counted(counts: dict[str, int]) -> list[str]:
    return [f"{count} {unit}{'' if count == 1 else 's'}" for unit, count in counts.items()]


def _figures(state: RoundState) -> list[str]:
    game, board, result = state.puzzle.game, state.puzzle.board, state.result
    stars = sum(game.flair(board, play.word) not in ("", BONUS) for play in result.words)
    counts = {"word": len(result.words), "point": result.score, result.unit: result.progress}
    if game.penalty_unit:
        counts[game.penalty_unit] = result.penalty
    return [
        " ".join(filter(None, ["🏆" * state.won + "⭐" * stars, result.rank])),
        *_counted(counts),
        "coached" if result.assisted else "",
    ]
