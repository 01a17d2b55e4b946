"""Word Scramble: five scrambled words, whose letters make a sixth."""
