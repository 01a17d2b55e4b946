from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lexicon.definitions import CREDIT, wiktionary_url
from lexicon.index import Lexicon
from lexicon.lists import LONGEST_WORD
from lexicon.live import current_lexicon
from lexicon.words import is_word, normalise
from puzzles.accounts.decorators import players_only
from puzzles.appeals.screening import is_blocked, senses_to_show
from puzzles.core.access import NotServed
from puzzles.core.views.sheets import render_sheet

MOST_SENSES = 4


@require_safe
@never_cache
@players_only
def definition(request: HttpRequest, text: str) -> HttpResponse:
    lexicon = current_lexicon()
    word = _showable_word(text, lexicon)
    context = {
        "word": word,
        "status": lexicon.status(word),
        "senses": senses_to_show(word, lexicon)[:MOST_SENSES],
        "credit": CREDIT,
        "wiktionary_url": wiktionary_url(word),
    }
    return render_sheet(request, "appeals/word.html", context, title=word.capitalize())


def _showable_word(text: str, lexicon: Lexicon) -> str:
    word = normalise(text)
    if not is_word(word) or len(word) > LONGEST_WORD:
        raise NotServed(f"A word is 1 to {LONGEST_WORD} letters from a to z.")
    if is_blocked(word, lexicon):
        raise NotServed("That word is not part of the games.")
    return word
