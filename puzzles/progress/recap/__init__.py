"""What a player sees once a round is over."""
