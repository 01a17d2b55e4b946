"""Daily leaderboards: a public one for those who opt in, and one for each private group."""
