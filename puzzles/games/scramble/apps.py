from puzzles.core import registry
from puzzles.games.scramble.game import WordScramble


class ScrambleConfig(registry.GameConfig):
    name = "puzzles.games.scramble"
    default = True
    game = WordScramble()
