"""What a player has done: the stats page and the archive of dailies."""
