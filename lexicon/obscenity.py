"""What no name may hold on any site, and the real names that every site allows.

The quiet list will not do for the first: it also holds Dick, Wang and Nancy.
"""

# No innocent name holds one of these, wherever it stands.
UNMISTAKABLE_ROOTS = ("fuck", "phuck", "fuuck", "fvck")

# A quiet word that holds one of these is obscene too: shitstorm, wankers.
ROOTS = (
    *("arsehole", "asshole", "bitch", "blowjob", "cocksuck", "cunt", "dildo", "fuck", "jizz"),
    *("masturbat", "paedo", "pedophil", "piss", "porn", "shit", "slut", "twat", "wank", "whore"),
)

_OBSCENE = """
    anus arse arses ass asses asshat asshats asswipe asswipes bastard bastards bellend bollocks
    boobs bumhole butthole buttholes buttplug clit clits cumshot cunnilingus dickhead dickheads
    dickwad dickweed douchebag dumbass fag faggot faggots fags fatass fellatio gangbang handjob
    jerkoff knobhead milf penis pussies pussy rapist rapists rimjob scrotum tits titties vagina
"""
# Words that are also names or birds are obscene only in company.
_PHRASES = """
    bigcock bigdick cockface cockhead dickface dicksucker hugecock hugedick mycock mydick
    suckcock suckdick suckscock sucksdick
"""
# What is left of a starred word, and other ways round a filter.
_RESPELLINGS = """
    ahole azzhole biatch biotch btch cnt cvnt fck fcker fcking fcuk fuk fuker fuking fukker
    fukking fuq kunt phuk sht shyt
"""
OBSCENE = frozenset([*ROOTS, *_OBSCENE.split(), *_PHRASES.split(), *_RESPELLINGS.split()])

# Listed as quiet or sensitive, but many people are called so.
_REAL_NAMES = """
    cumming dick dicks dong fanny hebe ho hooker hun lynch mick nance nancy ponce poon randy wang
    willy
"""
REAL_NAMES = frozenset(_REAL_NAMES.split())
