"""The languages that a site can be played in. docs/languages.md says how to add one."""

from dataclasses import replace

from lexicon.language import Language

ENGLISH = Language(code="en", name="English")
BRITISH = replace(ENGLISH, code="en-GB", name="British English")
AMERICAN = replace(ENGLISH, code="en-US", name="American English")

SPANISH = Language(code="es", name="Spanish", alphabet="abcdefghijklmnñopqrstuvwxyz")

FRENCH = Language(code="fr", name="French")

LANGUAGES = {language.code: language for language in (ENGLISH, BRITISH, AMERICAN, SPANISH, FRENCH)}
