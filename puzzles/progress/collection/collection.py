"""A player's milestones and words, as the pages show them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from lexicon.index import Lexicon
from puzzles.core.models import Round
from puzzles.core.registry import all_games, games
from puzzles.kit import Game
from puzzles.kit.milestones import Milestone, WordGroup
from puzzles.progress.collection.catalogue import (
    IN_ANY_GAME,
    OF_THE_COLLECTION,
    RARE,
    CollectionMilestone,
    is_shown,
    rewards_by_game,
)
from puzzles.progress.collection.finds import Finds


class MilestoneProgress(NamedTuple):
    """How a player stands with one milestone."""

    key: str
    milestone: Milestone | CollectionMilestone
    # None if any game can earn it.
    game: Game[Any] | None
    # The move that earned it, if one has.
    move_id: int | None
    progress: int = 0


class CollectedWord(NamedTuple):
    word: str
    group: WordGroup
    move_id: int


@dataclass
class Collection:
    finds: Finds
    lexicon: Lexicon

    @cached_property
    def groups(self) -> list[WordGroup]:
        own = (group for slug in self._slugs for group in rewards_by_game()[slug].word_groups)
        return [*own, RARE]

    @cached_property
    def counts(self) -> dict[WordGroup, int]:
        return {
            group: sum(is_shown(word, group, self.lexicon) for word in self._found(group))
            for group in self.groups
        }

    def words(self, *groups: WordGroup, newest_first: bool = False) -> Iterator[CollectedWord]:
        """In the order found. It is lazy, as most callers want only a few of thousands."""
        groups = groups or tuple(self.groups)
        found = [
            (at, n, w) for n, group in enumerate(groups) for w, at in self._found(group).items()
        ]
        for move_id, number, word in sorted(found, reverse=newest_first):
            if is_shown(word, groups[number], self.lexicon):
                yield CollectedWord(word, groups[number], move_id)

    @cached_property
    def standings(self) -> list[MilestoneProgress]:
        earned = self.finds.milestones
        standings = [
            MilestoneProgress(key, each, all_games()[slug], earned.get(key))
            for slug in self._slugs
            for key, each in rewards_by_game()[slug].milestones.items()
        ]
        standings += [
            MilestoneProgress(each.key, each, None, earned.get(each.key)) for each in IN_ANY_GAME
        ]
        standings += map(self._standing, OF_THE_COLLECTION)
        # One that can no longer be earned is shown only to those who have it.
        return [s for s in standings if s.move_id or not s.game or s.game.slug in games()]

    @property
    def earned(self) -> list[MilestoneProgress]:
        return [each for each in self.standings if each.move_id]

    def rewards_of(self, round_: Round) -> tuple[list[MilestoneProgress], list[CollectedWord]]:
        """The milestones that a round was the first to earn, and the words that it added."""
        moves = set(round_.moves.values_list("pk", flat=True))
        words: dict[str, CollectedWord] = {}
        for group in self.groups:
            for word, move_id in self._found(group).items():
                if move_id in moves and is_shown(word, group, self.lexicon):
                    words.setdefault(word, CollectedWord(word, group, move_id))
        return [each for each in self.earned if each.move_id in moves], list(words.values())

    @cached_property
    def _slugs(self) -> list[str]:
        """The games that are on, and any other that the player has played."""
        rewards, finds = rewards_by_game(), self.finds
        return [
            slug
            for slug in all_games()
            if slug in games()
            or any(key.startswith(f"{slug}:") for key in finds.milestones)
            or any(map(self._found, rewards[slug].word_groups))
        ]

    def _found(self, group: WordGroup) -> dict[str, int]:
        return self.finds.words.get(group.key, {})

    def _standing(self, milestone: CollectionMilestone) -> MilestoneProgress:
        counted = set()
        for word, group, move_id in self.words():
            if counts_as := milestone.counts_as(word, group):
                counted.add(counts_as)
                if len(counted) == milestone.needs:
                    return MilestoneProgress(milestone.key, milestone, None, move_id)
        return MilestoneProgress(milestone.key, milestone, None, None, len(counted))
