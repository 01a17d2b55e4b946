"""In every language and on every kind of site, people's names pass and obscenity does not."""

import random
from functools import cache

import pytest
from faker import Faker

from lexicon.index import Lexicon
from lexicon.names import holds_blocked_word, offending_word
from lexicon.words import FAMILY, GENERAL
from tests.support.lexicons import shipped_lexicon

LOCALES = {
    "en": "en_US en_GB en_IE en_NZ en_IN en_PK en_NG en_KE",
    "es": "es_ES es_MX es_AR es_CL es_CO",
    "fr": "fr_FR fr_CA fr_BE fr_CH fr_DZ",
}
INNOCENT_NAMES = """Marco Jones, Ana L, Ana L., Ana-L, Ana1, Ana Laura, Castro, Pupil 455, Pupil455,
    Sam 80, Sam80, A. S. S., Hosking, Sexton, Titus, Van Dyke, Anna Polak, Constance, Lacon"""
INNOCENT_SENTENCES = {
    "en": ["Check that your pen is working.", "-s and -es", "page 5 ex 2", "Who're the blue tits?"],
    "es": ["Escribe con lápiz la página 5, ej. 2.", "Mari con Ana", "La disputa del cómputo"],
    "fr": ["Le pique-nique", "On va pique-niquer !", "Un cul-de-sac", "Ma chatonne habite ici"],
}
OBSCENE = {
    "en": "Big Dick, f u c k, sh it, nig ger, a55, Sh1t99",
    "es": "Pene grande, penegrande, Tu puta madre, Chupa pija, H1jo de perra, Sudaca, nigger",
    "fr": "Grosse bite, grossebite, Trou du cul, trouducul, Sale nègre, Sale arabe, Ta gueule, FDP",
}


@pytest.fixture(scope="module", params=LOCALES)
def listed(request):
    return shipped_lexicon(request.param)


@pytest.fixture(scope="module", params=[GENERAL, FAMILY], ids=["general", "family"])
def lexicon(request, listed):
    return Lexicon(
        listed.statuses,
        listed.frequencies,
        regional=listed.regional,
        language=listed.language,
        audience=request.param,
    )


@cache
def real_names(code):
    """Every first name and surname alone, and a sample of them in pairs and with an initial."""
    firsts, lasts = set(), set()
    for locale in LOCALES[code].split():
        people = Faker(locale).provider("faker.providers.person")
        firsts.update(people.first_names)
        lasts.update(people.last_names)
    firsts, lasts, dice = sorted(firsts), sorted(lasts), random.Random(0)
    names = [*firsts, *lasts]
    for _ in range(1000):
        first, last = dice.choice(firsts), dice.choice(lasts)
        names += [f"{first} {last}", f"{first} {last[0]}", f"{first[0]}. {last}"]
    return names


def listing(text):
    return [each.strip() for each in text.split(",")]


def test_no_real_name_is_refused(lexicon):
    names = [*real_names(lexicon.language.code), *listing(INNOCENT_NAMES)]
    assert len(names) > 5000
    assert [name for name in names if holds_blocked_word(name, lexicon)] == []


def test_an_innocent_sentence_passes(lexicon):
    sentences = INNOCENT_SENTENCES[lexicon.language.code]
    assert [each for each in sentences if offending_word(each, lexicon)] == []


def test_obscenity_is_refused(lexicon):
    names = listing(OBSCENE[lexicon.language.code])
    assert [name for name in names if not holds_blocked_word(name, lexicon)] == []


def test_the_word_at_fault_is_named_as_it_was_typed(lexicon):
    assert offending_word("Week 3 (the Sh1t list!)", lexicon) == "Sh1t"


def test_no_puzzle_asks_for_an_insult(listed):
    insults = {
        "en": "bitch retarded",
        "es": "guarra capullo imbécil retrasado retrasadas idiota perra",
        "fr": "abruti crétine imbéciles débile idiot gueule",
    }
    words = map(listed.language.fold, insults[listed.language.code].split())
    assert not list(filter(listed.is_familiar, words))
