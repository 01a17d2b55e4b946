"""Two players, one grid, whenever each of them likes."""
