from puzzles.games.hive.rules import LETTERS, TOP_RANK, is_pangram
from puzzles.kit import Phrase
from puzzles.kit.milestones import Milestone, WordGroup

WORD_GROUPS = [
    WordGroup(
        "pangrams",
        Phrase("Pangrams"),
        Phrase("Words that use all seven letters of a Letter Hive."),
        is_pangram,
    )
]

MILESTONES = [
    Milestone(
        "pangram",
        "7",
        Phrase("All seven"),
        Phrase("Find a pangram before you take any clue."),
        lambda round_: any(map(is_pangram, round_.unaided_words)),
    ),
    Milestone(
        "pangram-first",
        "#1",
        Phrase("Beeline"),
        Phrase("Make a pangram your very first word, with no clue."),
        lambda round_: any(map(is_pangram, round_.unaided_words[:1])),
    ),
    Milestone(
        "perfect-pangram",
        "7×1",
        Phrase("Perfect pangram"),
        Phrase("Find a pangram that uses each letter just once."),
        lambda round_: any(len(word) == LETTERS and is_pangram(word) for word in round_.words),
    ),
    Milestone(
        "genius",
        "70%",
        Phrase("Hive mind"),
        Phrase("Reach the rank of Genius."),
        lambda round_: round_.rank in ("Genius", TOP_RANK),
    ),
    Milestone(
        "full",
        "100%",
        Phrase("Queen of the hive"),
        Phrase("Reach Full hive with no clue."),
        lambda round_: round_.rank == TOP_RANK and round_.words == round_.unaided_words,
    ),
]
