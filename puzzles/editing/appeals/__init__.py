"""What a word means, and what a player can do about one that is listed wrongly."""
