from lexicon.live import current_lexicon
from puzzles.core.registry import games


def warm_up() -> None:
    """Deal once in each game, so that no player waits for an index, and a bad list shows now."""
    lexicon = current_lexicon()
    for game in games().values():
        game.answers(game.deal(game.daily_mode, 1, lexicon), lexicon)
