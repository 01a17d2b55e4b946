"""The languages that a site can be played in. docs/languages.md says how to add one."""

from dataclasses import replace

from lexicon.language import Language


def _each(**costs: int) -> dict[str, int]:
    return {letter: cost for letters, cost in costs.items() for letter in letters}


ENGLISH = Language(
    code="en",
    name="English",
    own_name="English",
    vowel_share=0.38,
    awkwardness=_each(s=-3, bcfghiwy=5, ku=8, jvxz=20, q=30),
    plurals={"s": "", "es": "", "ies": "y"},
    plural_letter="s",
    stock_endings=("ing", "ed"),
    endings=("ing", "ed", "er", "est", "ly", "s", "y", "ion", "ate", "able"),
)
BRITISH = replace(ENGLISH, code="en-GB", name="British English")
AMERICAN = replace(ENGLISH, code="en-US", name="American English")

SPANISH = Language(
    code="es",
    name="Spanish",
    own_name="Español",
    word_headings=("palabra", "palabras", "vocabulario"),
    obscene_roots=(
        *("cabron", "chinga", "cojon", "coño", "culo", "folla", "joder", "jodid", "maric"),
        *("mierd", "pendej", "polla", "puta", "puto", "verga"),
    ),
    alphabet="abcdefghijklmnñopqrstuvwxyz",
    vowel_share=0.45,
    avoided="kqw",
    awkwardness=_each(s=-3, bgiuv=5, fhjz=10, ñxy=20, kqw=30),
    extra_obscurity=0.5,
    plurals={"s": "", "es": "", "ces": "z"},
    plural_letter="s",
    stock_endings=("ando", "endo", "ado", "ada", "ido", "ida", "aba"),
    endings=("ar", "er", "ir", "ado", "ada", "ido", "ando", "aba", "s", "ción", "ero", "oso"),
)

FRENCH = Language(
    code="fr",
    name="French",
    own_name="Français",
    word_headings=("mot", "mots", "vocabulaire"),
    obscene_roots=(
        *("branl", "chier", "chieu", "conna", "couill", "encul", "foutre", "merd", "nique"),
        *("petass", "putain", "pute", "salop"),
    ),
    vowel_share=0.43,
    avoided="kqw",
    awkwardness=_each(s=-3, bcdfgv=5, h=10, jxyz=20, kqw=30),
    extra_obscurity=0.25,
    plurals={"s": "", "x": "", "aux": "al"},
    plural_letter="s",
    stock_endings=("ait", "ant", "ent", "ez", "ee"),
    endings=("er", "ir", "ée", "ez", "ait", "ant", "ent", "s", "eur", "ion", "age", "able"),
)

LANGUAGES = {language.code: language for language in (ENGLISH, BRITISH, AMERICAN, SPANISH, FRENCH)}
