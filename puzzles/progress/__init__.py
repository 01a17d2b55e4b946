"""Looking back: a round's ending, a player's history, and the solver."""
