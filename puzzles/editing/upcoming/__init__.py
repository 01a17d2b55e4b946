"""Lets reviewers check the coming dailies before anyone plays them."""
