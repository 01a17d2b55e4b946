"""Reviewers' edits to definitions and clues: rows that are laid over the dictionary."""

from dataclasses import replace

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction
from django.db.models import Q, QuerySet
from django.dispatch import Signal
from django.utils import timezone

from lexicon.dictionary.definitions import forms_of
from lexicon.dictionary.entries import Sense, SenseSource
from lexicon.models import SenseEdit

# Sent with `word`, when an edit to its definition is made or undone.
definition_edited = Signal()


def edits_of(word: str, senses: list[Sense]) -> QuerySet[SenseEdit]:
    """The live edits that bear on these senses of a word, oldest first."""
    written = Q(hides="", word=word)
    for form in forms_of(word):
        written |= Q(hides="", word=form.base, part_of_speech=form.part_of_speech)
    hiding = Q(hides__in=[sense.key for sense in senses if sense.key])
    return SenseEdit.objects.live().filter(written | hiding).order_by("pk")


def with_edits(word: str, senses: list[Sense]) -> list[Sense]:
    """The senses with the hidden ones marked, and each written one ahead of its base's others."""
    edits = list(edits_of(word, senses).filter(is_clue=False))
    hidden = {edit.hides for edit in edits if edit.hides}
    edited = [replace(sense, hidden=sense.key in hidden) for sense in senses]
    for edit in reversed(edits):
        if not edit.hides:
            places = (n for n, each in enumerate(edited) if edit.word in {word, each.base})
            written = Sense(edit.part_of_speech, edit.text, edit.word, source=SenseSource.REVIEWER)
            edited.insert(next(places, len(edited)), written)
    return edited


def hide_sense(word: str, sense: Sense, *, by: AbstractBaseUser) -> None:
    _make(word, sense.key, sense.part_of_speech, sense.text, by)


def write_sense(word: str, part_of_speech: str, text: str, *, by: AbstractBaseUser) -> None:
    _make(word, "", part_of_speech, text, by)


def write_clue(word: str, part_of_speech: str, text: str, *, by: AbstractBaseUser) -> None:
    """The latest clue is the one in use, so writing an earlier one again brings it back."""
    latest = SenseEdit.objects.live().filter(word=word, is_clue=True).order_by("pk").last()
    if not latest or (latest.part_of_speech, latest.text) != (part_of_speech, text):
        SenseEdit.objects.create(
            word=word, is_clue=True, part_of_speech=part_of_speech, text=text, by_id=by.pk
        )


@transaction.atomic
def undo_edit(edit: SenseEdit) -> None:
    SenseEdit.objects.live().filter(pk=edit.pk).update(undone_at=timezone.now())
    definition_edited.send(SenseEdit, word=edit.word)


@transaction.atomic
def _make(word: str, hides: str, part_of_speech: str, text: str, by: AbstractBaseUser) -> None:
    fields = {"word": word, "hides": hides, "part_of_speech": part_of_speech, "text": text}
    # A form that is sent twice makes one edit.
    if not SenseEdit.objects.live().filter(is_clue=False, **fields).exists():
        SenseEdit.objects.create(by_id=by.pk, **fields)
        definition_edited.send(SenseEdit, word=word)
