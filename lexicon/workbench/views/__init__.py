"""The reviewers' pages. lexicon.admin gives them their addresses and guards them."""
