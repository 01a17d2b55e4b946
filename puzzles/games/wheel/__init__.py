"""Word Wheel: nine tiles, each spent at most once."""
