"""Nicknames as a room shows them."""

from django.utils.translation import gettext as _

from lexicon.live import current_lexicon
from puzzles.together.names import unless_blocked
from puzzles.together.rooms.models import Seat


def shown_name(seat: Seat) -> str:
    return unless_blocked(seat.nickname, current_lexicon()) or _("A screen")
