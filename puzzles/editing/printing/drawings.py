"""A board, or its solution, as an SVG file for page layout."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from puzzles.core.access import NotServed
from puzzles.core.models import Puzzle

XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'


def svg_file(puzzle: Puzzle, *, solved: bool) -> str:
    game, board, lexicon = puzzle.game, puzzle.board, puzzle.lexicon
    if (drawing := game.draw(board, lexicon, solved=solved)) is None:
        raise NotServed(_("%(game)s has no drawing for page layout.") % {"game": game.title})
    if solved and game.has_fixed_letters:
        # As on a printed key, no sensitive word is listed.
        answers = (each.word for each in game.answers(board, lexicon) if each.familiar)
        words = list(filter(lexicon.is_askable, answers))
        starred = {*game.featured(board), *puzzle.own_words}
        first = ", ".join(lexicon.spelt(word) for word in words if word in starred)
        drawing.paragraph(first.upper(), bold=True)
        drawing.paragraph(", ".join(lexicon.spelt(word) for word in words if word not in starred))
    title = _("Solution to %(puzzle)s") % {"puzzle": puzzle} if solved else str(puzzle)
    return f"{XML_DECLARATION}{drawing.as_svg(title)}\n"


def file_name(puzzle: Puzzle, *, solved: bool) -> str:
    """Dailies sort by date: 2027-03-02-hive-solution.svg."""
    if puzzle.date:
        parts = [str(puzzle.date), puzzle.slug, puzzle.series_name]
    elif puzzle.number is not None:
        parts = [puzzle.slug, puzzle.mode, str(puzzle.number)]
    else:
        parts = [puzzle.slug, puzzle.key.hex[:8]]
    return "-".join(filter(None, [*parts, "solution" if solved else ""])) + ".svg"


def svg_download(puzzle: Puzzle, *, solved: bool) -> HttpResponse:
    response = HttpResponse(svg_file(puzzle, solved=solved), content_type="image/svg+xml")
    return as_download(response, file_name(puzzle, solved=solved))


def as_download(response: HttpResponse, name: str) -> HttpResponse:
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response
