"""Every milestone and group of words: those that any game can earn, and each game's own."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from django.utils.module_loading import module_has_submodule

from lexicon.index import Lexicon
from lexicon.live import current_lexicon
from puzzles.core.registry import game_apps
from puzzles.kit import Phrase, Play
from puzzles.kit.milestones import Milestone, RoundSoFar, WordGroup

RARE = WordGroup(
    "rare-words",
    Phrase("Rare words"),
    Phrase("Words that no puzzle expects you to know. They turn up in every game."),
    lambda word: current_lexicon().is_rare(word),
)


@dataclass(frozen=True)
class GameRewards:
    """What a game's `milestones.py` defines. Each part is optional, as is the module."""

    # By keys that are unique on the site, such as "hive:full".
    milestones: Mapping[str, Milestone]
    word_groups: Sequence[WordGroup]
    # Words that the game gave away, and that were then played as any other.
    revealed_words: Callable[[Sequence[Play]], set[str]]


@cache
def rewards_by_game() -> dict[str, GameRewards]:
    rewards = {}
    for app in game_apps():
        has_module = module_has_submodule(app.module, "milestones")
        module = import_module(f"{app.name}.milestones") if has_module else None
        rewards[app.game.slug] = GameRewards(
            {f"{app.game.slug}:{each.key}": each for each in getattr(module, "MILESTONES", ())},
            getattr(module, "WORD_GROUPS", ()),
            getattr(module, "revealed_words", lambda plays: set()),
        )
    return rewards


def is_shown(word: str, group: WordGroup, lexicon: Lexicon) -> bool:
    """Reviewers may have changed a word's status since it was collected."""
    return (group is not RARE or lexicon.is_rare(word)) and lexicon.is_listable(word)


def _has_anagrams(round_: RoundSoFar) -> bool:
    letters = Counter("".join(sorted(word)) for word in set(round_.words) if len(word) >= 5)
    return max(letters.values(), default=0) >= 3


IN_ANY_GAME = [
    Milestone(
        "palindrome",
        "ABA",
        Phrase("There and back"),
        Phrase("Find a word of five letters or more that reads the same backwards."),
        lambda round_: any(len(word) >= 5 and word == word[::-1] for word in round_.words),
    ),
    Milestone(
        "anagrams",
        "×3",
        Phrase("Same again"),
        Phrase("In one round, find three anagrams of five letters or more."),
        _has_anagrams,
    ),
    Milestone(
        "vowels",
        "AEIO",
        Phrase("Open wide"),
        Phrase("Find a word that has four of the vowels A, E, I, O and U."),
        lambda round_: any(len(set(word) & set("aeiou")) >= 4 for word in round_.words),
    ),
]


@dataclass(frozen=True)
class CollectionMilestone:
    """One that is earned over many rounds."""

    key: str
    mark: str
    title: str
    task: str
    # What a collected word counts as, or "". It takes `needs` different ones.
    counts_as: Callable[[str, WordGroup], str]
    needs: int


OF_THE_COLLECTION = [
    CollectionMilestone(
        "long-rare-word",
        "8+",
        Phrase("Well read"),
        Phrase("Find a rare word of eight letters or more."),
        lambda word, group: word if group is RARE and len(word) >= 8 else "",
        needs=1,
    ),
    CollectionMilestone(
        "alphabet",
        "A–Z",
        Phrase("Lexicographer"),
        Phrase("Collect words that start with 20 different letters."),
        lambda word, group: word[0],
        needs=20,
    ),
]


def milestones_in(slug: str) -> Mapping[str, Milestone]:
    """What a round of one game can earn, by key."""
    return {**rewards_by_game()[slug].milestones, **{each.key: each for each in IN_ANY_GAME}}
