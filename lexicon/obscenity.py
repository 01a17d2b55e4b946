"""What no name may hold on any site, and the real names that every site allows.

The quiet list will not do for the first: it also holds Dick, Wang and Nancy. English counts on
every site. The lists are model-labelled, and their words are written as they are played.
"""

import re
from typing import NamedTuple


class Obscenities(NamedTuple):
    words: frozenset[str]
    # Obscene only in company, and written without spaces.
    phrases: frozenset[str]
    # What joins a barred word in a name: eatmyshit.
    glue: frozenset[str]


def _split(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _pairs(firsts: str, seconds: str) -> frozenset[str]:
    return frozenset(first + second for first in firsts.split() for second in seconds.split())


# No innocent name holds one of these, wherever it stands.
UNMISTAKABLE_ROOTS = ("fuck", "phuck", "fuuck", "fvck")

# A quiet word that holds one of these is obscene too: shitstorm, wankers.
ROOTS = (
    *("arsehole", "asshole", "bitch", "blowjob", "cocksuck", "cunt", "dildo", "fuck", "jizz"),
    *("masturbat", "paedo", "pedophil", "piss", "porn", "shit", "slut", "twat", "wank", "whore"),
)

_ENGLISH = """
    anus arse arses ass asses asshat asshats asswipe asswipes bastard bastards bellend bollocks
    boobs bumhole butthole buttholes buttplug clit clits cumshot cunnilingus dickhead dickheads
    dickwad dickweed douchebag dumbass fag faggot faggots fags fatass fellatio gangbang handjob
    jerkoff knobhead milf nigga niggas nigger niggers penis pussies pussy rapist rapists rimjob
    scrotum tits titties vagina
"""
# What is left of a starred word, and other ways round a filter.
_RESPELLINGS = """
    ahole azzhole biatch biotch btch cnt cvnt fck fcker fcking fcuk fuk fuker fuking fukker
    fukking fuq kunt phuk sht shyt
"""
_SPANISH = """
    bollera bolleras boludo boluda cabron cabrona cagon cagona chupamela chupapollas conchatumadre
    conchetumadre coño culero culiado culiao culo culos follame gilipollas gilipolla hdp hijaputa
    hijoputa hijueputa joder lameculos malparida malparido mamada mamadas mamaguevo mamahuevo
    marica maricon mierda mongolico mongolica ojete pajero pajillero pedofilo pelotuda pelotudo
    pendeja pendejo pene penes poronga puta putas puto putos ramera subnormal tetas tetona
    tortillera verga violador zorra zorras
    jdr kabron mrd mierd pta pvta pvto
"""
_FRENCH = """
    bamboula batard batarde batards bite bites bougnoule branlette branleur chatasse chibre con
    conasse connard connasse conne cons couille couilles cul culs ducon encule enculee enfoire
    enfoiree fdp feuj foufoune garce merde negre negres nichon nichons nique niquer ntm partouze
    pd pedophile petasse poufiasse pouffiasse putain pute putes salaud salope suceuse tabarnak
    teub trouduc violeur zob
    konnard mrd ptn salop
"""

OBSCENITIES = {
    "en": Obscenities(
        _split(_ENGLISH) | _split(_RESPELLINGS) | frozenset(ROOTS),
        _pairs("big huge my suck sucks", "cock dick")
        | _pairs("cock dick", "face head sucker")
        | _split("heilhitler siegheil whitepower"),
        _split(
            """bag big boy dirty dumb eat face fat girl head hole huge im ima king kiss lick little
            lord lover me mr mrs my of off stupid suck sucker sucks super the ugly up xx you
            your"""
        ),
    ),
    "es": Obscenities(
        _split(_SPANISH),
        _pairs("chupa chupame chupamela come comeme comemela mi", "pija pito rabo polla")
        | _pairs("conchade conchae laconchade", "tumadre tuhermana sumadre")
        | _pairs("pija pito rabo", "grande gordo gorda duro dura")
        | _pairs("negro negra moro mora gitano gitana judio judia", "asqueroso asquerosa")
        | _split("hijodeperra hijadeperra mecagoen retrasadomental retrasadamental"),
        _split(
            """cara chupa come de el eres gorda gordo gran grande hija hijo la madre mi soy tu tus
            un una"""
        ),
    ),
    "fr": Obscenities(
        _split(_FRENCH),
        _pairs("grosse ma ta sale lechema", "chatte queue")
        | _pairs("sale sales", "arabe arabes juif juifs juive noir noire noirs race chienne gitan")
        | _pairs("baise suce", "moi tamere")
        | _split("filsdechien fermetagueule tagueule vachier grossetapette saletapette"),
        _split(
            """de du fils grand grande gros grosse la le ma mere mes mon petit petite sale suce ta
            tes tete ton trou"""
        ),
    ),
}

# Everyday expressions that hold a barred word.
INNOCENT_PHRASES = re.compile(
    r"\b(pique[- ]?niqu\w*|culs?[- ]de[- ](sac|jatte|lampe|poule)|(blue|coal|great) tits?"
    r"|maine coons?|cum laude|homo (sapiens|erectus|habilis)|sperm whales?|pussy[- ](cat|willow)s?"
    r"|chili con carne)\b",
    re.IGNORECASE,
)

# Listed as quiet or sensitive in some language, but people are called so.
REAL_NAMES = _split(
    """
    boner castro chia cholo cock cocks conard condon coon coons cumming cunny dick dicks dong dyke
    dykes estes estie fanny fagot gogol gypsy haren hebe ho hooker hun hymen jodi kanaka kief kraut
    lech letch lynch mammy mead mee mees meo meara meares mick mongo munt nance nancy panchito
    pecker philander pina pinas pine pines ponce poon putz randy raper schmuck semen sissy spunk
    toker viola viole wang weed willy zambo zizi
    """
)
# Slurs when they stand alone, and names in a full name.
BLOCKED_SURNAMES = _split("abbos boche heeb hymie mong polak troon")
