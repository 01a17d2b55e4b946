from puzzles.games.hunt import complete
from puzzles.games.hunt.rules import SETUPS
from puzzles.kit import Phrase
from puzzles.kit.milestones import Milestone, RoundSoFar

TIMED_MODES = {name for name, setup in SETUPS.items() if setup.seconds}


def has_growing_word(round_: RoundSoFar) -> bool:
    found = set(round_.words)
    return any(word[:-1] in found and word[:-2] in found for word in found)


MILESTONES = [
    Milestone(
        "growing",
        "+1",
        Phrase("Keep going"),
        Phrase("In one grid, find three words that each add a letter to the end of the last."),
        has_growing_word,
    ),
    Milestone(
        "long",
        "8+",
        Phrase("The long way round"),
        Phrase("Trace a word of eight letters or more."),
        lambda round_: any(len(word) >= 8 for word in round_.words),
    ),
    Milestone(
        "twice-par",
        "×2",
        Phrase("Quick fingers"),
        Phrase("Reach the rank of Brilliant against the clock."),
        lambda round_: round_.mode in TIMED_MODES and round_.rank in ("Brilliant", "Genius"),
    ),
    Milestone(
        "every-word",
        "100%",
        Phrase("No stone unturned"),
        Phrase("Win a round of Every word with no clue."),
        lambda round_: (
            round_.mode == complete.MODE and round_.won and round_.words == round_.unaided_words
        ),
    ),
]
