"""Refuses and hides names, titles and notes. `lexicon.names` finds the words at fault."""
