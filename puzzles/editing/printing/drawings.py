"""A board, or its solution, as an SVG file for page layout."""

from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from puzzles.core.access import NotServed
from puzzles.core.models import Puzzle
from puzzles.kit import Game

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
    game = puzzle.game
    if puzzle.date:
        parts = [str(puzzle.date), name_for_files(game, puzzle.series_name)]
    elif puzzle.number is not None:
        parts = [name_for_files(game, puzzle.mode), str(puzzle.number)]
    else:
        parts = [name_for_files(game), puzzle.key.hex[:8]]
    if solved:
        parts.append(slugify(pgettext("in a file name", "solution")))
    return "-".join(parts) + ".svg"


def name_for_files(game: Game[Any], mode: str = "") -> str:
    """In English, the short names that addresses use. In another language, the titles."""
    titles = [(game.slug, game.title), *([(mode, game.modes[mode].title)] if mode else [])]
    # A `Phrase` compares as its English, and `str` translates it.
    return "-".join(key if str(title) == title else slugify(str(title)) for key, title in titles)


def svg_download(puzzle: Puzzle, *, solved: bool) -> HttpResponse:
    response = HttpResponse(svg_file(puzzle, solved=solved), content_type="image/svg+xml")
    return as_download(response, file_name(puzzle, solved=solved))


def as_download(response: HttpResponse, name: str) -> HttpResponse:
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response
