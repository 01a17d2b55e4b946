"""A word's definition."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from lexicon.dictionary.definitions import credits_for, shortlist, wiktionary_url
from lexicon.dictionary.screening import senses_to_show
from lexicon.index import Lexicon
from lexicon.lists import LONGEST_WORD
from lexicon.live import fresh_snapshot
from lexicon.words import FAMILY
from puzzles.accounts.decorators import open_to_pupils, players_only
from puzzles.accounts.visitors import visitor_of
from puzzles.core.access import NotServed
from puzzles.core.models import Puzzle
from puzzles.core.views.puzzles import render_sheet
from puzzles.kit import Phrase

MAX_SENSES = 4
# The page translates each sense's part of speech by its English.
PARTS_OF_SPEECH = (
    Phrase.in_context("part of speech", "noun"),
    Phrase.in_context("part of speech", "verb"),
    Phrase.in_context("part of speech", "adjective"),
    Phrase.in_context("part of speech", "adverb"),
    Phrase.in_context("part of speech", "pronoun"),
    Phrase.in_context("part of speech", "preposition"),
    Phrase.in_context("part of speech", "conjunction"),
    Phrase.in_context("part of speech", "determiner"),
    Phrase.in_context("part of speech", "interjection"),
    Phrase.in_context("part of speech", "contraction"),
)


@open_to_pupils
@require_safe
@players_only
def definition(request: HttpRequest, text: str) -> HttpResponse:
    lexicon = fresh_snapshot().lexicon
    puzzle = _puzzle_from_query(request)
    if visitor_of(request).is_pupil:
        lexicon = lexicon.for_family
        puzzle = puzzle if puzzle and puzzle.policy.open_to_pupils else None
    # Its author may have put back a word that the site does not show.
    word = showable_word(text, puzzle.lexicon if puzzle else lexicon)
    senses = shortlist(senses_to_show(word, lexicon), MAX_SENSES)
    spelt = (puzzle.lexicon if puzzle else lexicon).spelt(word)
    context = {
        "word": word,
        "spelt": spelt,
        "own": puzzle and word in puzzle.own_words and not lexicon.accepts(word),
        "status": lexicon.status(word),
        "accepted": lexicon.accepts(word),
        "rare": lexicon.is_listable(word) and lexicon.is_rare(word),
        "senses": senses,
        "credit": " ".join(map(_, credits_for(senses))),
        # Wiktionary prints every sense of a word.
        "wiktionary_url": "" if lexicon.audience == FAMILY else wiktionary_url(word),
    }
    return render_sheet(request, "core/word.html", context, title=capfirst(spelt))


def _puzzle_from_query(request: HttpRequest) -> Puzzle | None:
    """The puzzle over which the definition is shown, if its page names one."""
    try:
        key = UUID(request.GET.get("puzzle", ""))
    except ValueError:
        return None
    return Puzzle.objects.filter(key=key).first()


def showable_word(text: str, lexicon: Lexicon) -> str:
    word = lexicon.language.fold(text)
    if not lexicon.language.is_word(word) or len(word) > LONGEST_WORD:
        raise NotServed(
            _("A word is 1 to %(longest)s letters from a to z.") % {"longest": LONGEST_WORD}
        )
    if lexicon.is_censored(word):
        raise NotServed(_("That word is not part of the games."))
    return word
