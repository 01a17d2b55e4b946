"""How often each word is used, according to wordfreq."""

import math
from importlib import metadata

from .files import BuildError

WORDFREQ_VERSION = "3.1.1"


def read_frequencies(language: str) -> dict[str, float]:
    """Each word's Zipf frequency: log10 of its uses in a billion words."""
    try:
        installed = metadata.version("wordfreq")
    except metadata.PackageNotFoundError:
        installed = "none"
    if installed != WORDFREQ_VERSION:
        raise BuildError(
            f"The lists need wordfreq {WORDFREQ_VERSION}, and this Python has {installed}. "
            "Run `pip install -e '.[wordlists]'`."
        )
    from wordfreq import get_frequency_dict

    shares = get_frequency_dict(language, wordlist="large")
    return {word: round(math.log10(share) + 9, 2) for word, share in shares.items()}
