"""What a player builds up: milestones, and a collection of words."""
