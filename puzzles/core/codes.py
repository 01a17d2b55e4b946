"""Short codes for people to read aloud and type."""

import secrets

# No vowels, so that a code spells nothing. No digits, so that a phone needs one keyboard.
# Of letters that sound alike, such as B, D, P and T, or M and N, only one is here.
ALPHABET = "BFHJLMQRSWXZ"
LENGTH = 6


def new_code(length: int = LENGTH) -> str:
    """No letter comes twice. Six letters give 665,280 codes, so check that it is free."""
    return "".join(secrets.SystemRandom().sample(ALPHABET, length))


def read_code(typed: str) -> str:
    """A code as it is stored, whatever case, spaces or hyphens it was typed with."""
    return "".join(filter(str.isalnum, typed)).upper()
