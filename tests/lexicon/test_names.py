import random

import pytest

from lexicon.index import Lexicon
from lexicon.names import holds_blocked_word
from lexicon.words import FAMILY, GENERAL, Status

# Harmless words stand in for blocked ones.
LEXICON = Lexicon.of(
    familiar=["big", "king", "class", "asses", "glass", "hole", "the", "car", "pet", "mile"],
    valid=["classic", "toilsome", "unzorblats"],
    blocked=["lass", "toil", "arp", "zorblat"],
)


@pytest.mark.parametrize(
    "name",
    [
        *["toil", "TOIL", "tôil", "ｔｏｉｌ", "tоil", "tooooil", "to\u200bil"],
        *["t.o.i.l", "t o i l", "to-il", "xx_toil_xx", "toil99", "MrToil", "mr toil"],
        *["t0il", "toi1", "7oil99", "l@$s", "la55"],
        *["bigtoil", "thetoilking", "b1gt0il", "qqzorblatqq"],
    ],
)
def test_a_disguise_is_seen_through(name):
    assert holds_blocked_word(name, LEXICON)


@pytest.mark.parametrize(
    "name",
    [
        "classic",
        "Cl4ss",
        "toilsome",
        "bigglass",
        "carpet",
        "Karpov",
        "unzorblats",
        "7011",
        "李",
        "",
    ],
)
def test_an_innocent_name_passes(name):
    assert not holds_blocked_word(name, LEXICON)


def test_every_shipped_blocked_word_is_caught(shipped):
    for number, word in enumerate(shipped.words(Status.BLOCKED)):
        for name in (word, ".".join(word), f"Big{word.title()}7", word.replace("i", "1")):
            assert holds_blocked_word(name, shipped), f"blocked word number {number}"


def test_no_familiar_word_is_caught(shipped):
    words = [*shipped.familiar, "assess", "cocktail", "Scunthorpe", "PakistanFan", "Yiddish"]
    assert [word for word in words if holds_blocked_word(word, shipped)] == []


def test_a_lexicon_may_block_nothing():
    assert not holds_blocked_word("toil", Lexicon.of(familiar=["toil"]))


@pytest.mark.parametrize(
    "name",
    [
        *["shithead", "ShitHead", "sh1thead", "s.h.i.t", "5h1t", "sh*t", "shithead123456"],
        *["fuuuck", "xXfuckXx", "qqfuckqq", "f*ck", "a$$hole", "b1tch", "tw4t", "wanker99"],
        *["BigDick", "d1ckhead", "eatmyshit", "kissmyass", "bullshitter"],
    ],
)
def test_plain_obscenity_is_refused_on_every_site(name, shipped):
    assert holds_blocked_word(name, shipped)


def test_obscenity_is_refused_whatever_the_lists_hold():
    assert holds_blocked_word("shithead", Lexicon.of(familiar=["tea"]))


@pytest.mark.parametrize("audience", [GENERAL, FAMILY], ids=["general", "family"])
def test_real_names_and_serial_numbers_pass(audience, shipped):
    lexicon = Lexicon(shipped.statuses, regional=shipped.regional, audience=audience)
    dice = random.Random(0)
    names = [
        *["Dick", "Cummings", "Scunthorpe", "Essex", "Hancock", "assess", "cocktail", "Cl4ss99"],
        *["Nancy Wang", "Yamashita", "Harshit", "Chris Hitchens", "Penistone", "Uranus"],
        *(f"player{dice.getrandbits(32):08x}" for _ in range(2000)),
    ]
    assert [name for name in names if holds_blocked_word(name, lexicon)] == []


@pytest.mark.parametrize("name", ["darn", "BigD4rn", "gloom99", "biggloom"])
def test_only_a_family_site_refuses_quiet_and_sensitive_words(name):
    statuses = Lexicon.of(familiar=["big"], quiet=["darn"], sensitive=["gloom"]).statuses
    assert not holds_blocked_word(name, Lexicon(statuses))
    assert holds_blocked_word(name, Lexicon(statuses, audience=FAMILY))
