from collections.abc import Sequence

from puzzles.games.chute.play import COACH, QUESTIONS_FOR_A_WORD
from puzzles.kit import WORD, Phrase, Play
from puzzles.kit.milestones import Milestone


def revealed_words(plays: Sequence[Play]) -> set[str]:
    """The coach's answer is not stored, so the word played straight after it is taken to be it."""
    revealed, questions = set(), 0
    for play in plays:
        if play.kind == WORD and questions >= QUESTIONS_FOR_A_WORD:
            revealed.add(play.word)
        questions = questions + 1 if play.kind == COACH else 0
    return revealed


MILESTONES = [
    Milestone(
        "flawless",
        "32",
        Phrase("Clean sweep"),
        Phrase("Clear the chute with no undo, restart or coach."),
        lambda round_: round_.rank == "Flawless",
    ),
    Milestone(
        "few-words",
        "≤6",
        Phrase("Few words"),
        Phrase("Clear the chute in six words or fewer, without the coach."),
        lambda round_: round_.won and round_.word_count <= 6 and not round_.had_help,
    ),
]
