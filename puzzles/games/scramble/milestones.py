from puzzles.games.scramble.board import LENGTHS
from puzzles.kit import Phrase
from puzzles.kit.milestones import Milestone, RoundSoFar


def began_with_the_longest(round_: RoundSoFar) -> bool:
    lengths = [len(word) for word in round_.unaided_words[: len(LENGTHS)]]
    return lengths == sorted(LENGTHS, reverse=True)


MILESTONES = [
    Milestone(
        "perfect",
        "6/6",
        Phrase("All by myself"),
        Phrase("Solve all five words and the final with no clue."),
        lambda round_: round_.rank == "Perfect" and not round_.had_help,
    ),
    Milestone(
        "longest-first",
        "8→4",
        Phrase("Downhill"),
        Phrase("Solve the five words from the longest to the shortest, with no clue."),
        began_with_the_longest,
    ),
]
