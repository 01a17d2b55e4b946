"""The languages that a site can be played in. docs/languages.md says how to add one."""

from dataclasses import replace

from lexicon.language import Language


def _each(**costs: int) -> dict[str, int]:
    return {letter: cost for letters, cost in costs.items() for letter in letters}


ENGLISH_IRREGULAR_FORMS = """
    arisen arose awoke awoken beaten became been befell began begun beheld bent bitten blew blown
    borne bought broke broken brought built burnt came caught children chose chosen clung crept
    dealt does done drank drawn dreamt drew driven drove dwelt eaten fallen feet flew flown flung
    forbade forbidden foresaw foreseen foretold forgave forgiven forgot forgotten forsaken forsook
    fought found froze frozen gave geese given gone gotten grew grown heard held hidden hung kept
    knelt knew known laid lain leapt learnt lent lice made meant mice mislaid mistaken mistook
    outdone outgrew outgrown overcame overdone overheard overpaid overran oversaw overseen
    overslept overtaken overthrew overthrown overtook paid rang rebuilt redone remade repaid
    retold rewritten rewrote ridden risen rode said sang sank seen sent sewn shaken shone shook
    shown shrank shrunk slain slept slid slung smelt sold sought spelt spent spilt spoilt spoken
    sprang sprung spun stank stolen stood stricken strode strove struck strung stuck stung sung
    sunk swam swept swollen swore sworn swum swung taken taught teeth threw thrown told took tore
    torn undergone underpaid undertook underwent undid undone upheld went wept were withdrawn
    withdrew withheld withstood woke woken wore worn wove woven written wrote wrung
"""

ENGLISH = Language(
    code="en",
    name="English",
    own_name="English",
    vowel_share=0.38,
    awkwardness=_each(s=-3, bcfghiwy=5, ku=8, jvxz=20, q=30),
    plurals={"s": "", "es": "", "ies": "y"},
    plural_letter="s",
    stock_endings=("ing", "ed"),
    inflections={"er": "est", "est": "er", "man": "men", "f": "ves", "fe": "ves"},
    irregular_forms=tuple(ENGLISH_IRREGULAR_FORMS.split()),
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
    inflections={
        "ar": "a e o an en amos emos aban aron ara aran are aria arian ase aste arlo arla arse",
        "er": "a e o an en emos ia ian io ieron iera era eran ere eria iste erlo erla erle erse",
        "ir": "a e o an en imos ia ian io ieron iera ira iran ire iria iste irlo irla irle irse",
    },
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
    inflections={
        "er": "a e ai ais ees ons ions era erai erais eras erons eront",
        "ir": "i ie is it ies isse issais issons ira irai irais iras irons iront",
        "re": "u ue ais ons ions ra rai rais ras rons ront",
    },
    endings=("er", "ir", "ée", "ez", "ait", "ant", "ent", "s", "eur", "ion", "age", "able"),
)

LANGUAGES = {language.code: language for language in (ENGLISH, BRITISH, AMERICAN, SPANISH, FRENCH)}
