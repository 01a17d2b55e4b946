from django import template

from lexicon.live import current_lexicon

register = template.Library()


@register.filter
def spelt(word: str) -> str:
    """A played word as it is spelt: `cancion` becomes `canción`."""
    return current_lexicon().spelt(word)
