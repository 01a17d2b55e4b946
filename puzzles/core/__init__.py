"""What all games share: puzzles, rounds, moves, dailies and stats."""
