"""Reads moves from a request. Nothing in one is trusted to have the right shape."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from lexicon.lists import LONGEST_WORD
from lexicon.live import site_language
from puzzles.kit import WORD, MoveRequest, Trail
from puzzles.kit.list_entries import as_played

MAX_MOVES_AT_ONCE = 200


class MalformedRequest(ValueError):
    """A request that no page of ours would send. The message says what is wrong with it."""


@dataclass(frozen=True)
class MoveBatch:
    """The moves that a page has not yet had answered, and what that page shows."""

    moves: list[MoveRequest]
    owner: str
    attempt: int
    version: int
    phase: str


def parse_batch(form: Mapping[str, Any]) -> MoveBatch:
    """A script sends a JSON list in `moves`. A plain form sends the fields of one move."""
    moves = [parse_move(fields) for fields in (_listed(form) if "moves" in form else [form])]
    if not all(re.fullmatch(r"[\w-]{1,40}", move.key, re.ASCII) for move in moves):
        raise MalformedRequest(_("Each move needs a key of up to 40 letters and digits."))
    return MoveBatch(
        moves=moves,
        owner=form.get("owner", ""),
        attempt=parse_count(form, "attempt") or 1,
        version=parse_count(form, "version"),
        phase=form.get("phase", ""),
    )


def parse_move(fields: Mapping[str, Any]) -> MoveRequest:
    return MoveRequest(
        kind=_text(fields, "kind") or WORD,
        word=as_played(_text(fields, "word"), site_language()),
        trail=_trail(fields.get("trail", [])),
        at=_text(fields, "at"),
        key=_text(fields, "key"),
        in_time=_flag(fields, "in_time"),
    )


def parse_count(form: Mapping[str, Any], name: str) -> int:
    """A small whole number, or 0 if it was left out."""
    text = form.get(name) or "0"
    if not re.fullmatch("[0-9]{1,6}", text):
        raise MalformedRequest(_("The %(field)s must be a whole number.") % {"field": name})
    return int(text)


def _listed(form: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    try:
        moves = json.loads(form["moves"])
    except (ValueError, RecursionError):
        raise MalformedRequest(_("The moves are not valid JSON.")) from None
    if not isinstance(moves, list) or not all(isinstance(move, dict) for move in moves):
        raise MalformedRequest(_("The moves must be a list of objects."))
    if len(moves) > MAX_MOVES_AT_ONCE:
        raise MalformedRequest(
            _("One request can hold at most %(most)s moves.") % {"most": MAX_MOVES_AT_ONCE}
        )
    return moves


def _text(fields: Mapping[str, Any], name: str) -> str:
    value = fields.get(name, "")
    if isinstance(value, str) and len(value) > LONGEST_WORD:
        raise MalformedRequest(
            _("The %(field)s is too long: at most %(most)s characters.")
            % {"field": name, "most": LONGEST_WORD}
        )
    if not isinstance(value, str) or not value.strip().isprintable():
        raise MalformedRequest(_("The %(field)s must be plain text.") % {"field": name})
    return value


def _flag(fields: Mapping[str, Any], name: str) -> bool | None:
    value = fields.get(name)
    if not isinstance(value, bool | None):
        raise MalformedRequest(_("A move's %(field)s must be true or false.") % {"field": name})
    return value


def _trail(cells: object) -> Trail:
    """Cell numbers, in a list or separated by commas."""
    if isinstance(cells, str) and re.fullmatch("([0-9]{1,3}(,[0-9]{1,3})*)?", cells):
        cells = [int(cell) for cell in cells.split(",") if cell]
    if not isinstance(cells, list) or any(type(cell) is not int for cell in cells):
        raise MalformedRequest(_("A trail must be a list of cell numbers."))
    if len(cells) > LONGEST_WORD:
        raise MalformedRequest(
            _("The trail is too long: at most %(most)s cells.") % {"most": LONGEST_WORD}
        )
    return tuple(cells)
