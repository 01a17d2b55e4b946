"""Builds the shipped word lists. wordlists/README.md has the method."""
