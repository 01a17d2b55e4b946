"""What any Django site might need, with nothing of word games in it."""
