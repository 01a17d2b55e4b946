"""Word Hunt: trails through a grid, against the clock."""
