from puzzles.games.wheel.rules import POINTS, TILES
from puzzles.kit import Phrase
from puzzles.kit.milestones import Milestone, WordGroup


def uses_every_tile(word: str) -> bool:
    return len(word) == TILES


WORD_GROUPS = [
    WordGroup(
        "nine-letter-words",
        Phrase("Nine-letter words"),
        Phrase("Words that use all nine tiles of a Word Wheel."),
        uses_every_tile,
    )
]

MILESTONES = [
    Milestone(
        "nine",
        "9",
        Phrase("Full circle"),
        Phrase("Find a nine-letter word before you take any clue."),
        lambda round_: any(map(uses_every_tile, round_.unaided_words)),
    ),
    Milestone(
        "every-length",
        "3–9",
        Phrase("All sizes"),
        Phrase("In one wheel, find a word of every length from three to nine."),
        lambda round_: set(map(len, round_.words)) >= set(POINTS),
    ),
    Milestone(
        "outstanding",
        "80%",
        Phrase("Big wheel"),
        Phrase("Reach the rank of Outstanding."),
        lambda round_: round_.rank == "Outstanding",
    ),
]
