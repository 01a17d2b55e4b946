"""Keeps a site in the language that it began in, since its puzzles and rounds are of no other."""

from django.core.management import CommandError
from django.db import connection

from lexicon.languages import ENGLISH, LANGUAGES
from lexicon.live import site_language
from lexicon.models import Revision, StoredLanguage

# The language of a database or a backup that is too old to name one.
UNNAMED = ENGLISH.base


def check_database_language(**signal: object) -> None:
    """Safe to call before migrating, and on an empty database."""
    tables = connection.introspection.table_names()
    if StoredLanguage._meta.db_table in tables:
        stored = StoredLanguage.objects.values_list("code", flat=True).first()
    else:
        stored = UNNAMED if Revision._meta.db_table in tables else None
    if stored:
        check_language(stored, "The database", "start a new site in an empty data folder")


def check_language(code: str, source: str, remedy: str) -> None:
    """Refuse what was stored in another language than the site's. Another dialect is fine."""
    if code != site_language().base:
        name = LANGUAGES[code].name if code in LANGUAGES else f"“{code}”"
        raise CommandError(
            f"{source} is in {name}, but LETTERLOFT_LANGUAGE is {site_language().code}. "
            f"Set it to {code}, or {remedy}. Nothing was changed."
        )
