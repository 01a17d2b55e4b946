"""One app for each game, all of the same shape. Nothing outside a game's folders names it."""
