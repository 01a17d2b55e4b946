"""Nicknames as a room shows them."""

from django.utils.translation import gettext as _

from lexicon.index import Lexicon, per_lexicon
from lexicon.live import current_lexicon
from lexicon.names import holds_blocked_word
from puzzles.together.names import HIDDEN
from puzzles.together.rooms.models import Seat

MAX_REMEMBERED = 4096


def shown_name(seat: Seat) -> str:
    """A name that was let in is hidden if reviewers have since blocked a word in it."""
    name, lexicon = seat.nickname, current_lexicon()
    checked = _checked(lexicon)
    if (blocked := checked.get(name)) is None:
        if len(checked) >= MAX_REMEMBERED:
            checked.clear()
        blocked = checked[name] = holds_blocked_word(name, lexicon)
    return str(HIDDEN) if blocked else name or _("A screen")


@per_lexicon
def _checked(lexicon: Lexicon) -> dict[str, bool]:
    """The standings name every player several times a second."""
    return {}
