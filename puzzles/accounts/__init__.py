"""Players, guests and their preferences."""
