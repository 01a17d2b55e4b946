"""The pictures that a pupil taps in place of a password. static/classes/pictures.svg draws them."""

import secrets

from django.utils.translation import pgettext_lazy

CODE_LENGTH = 4

PICTURES = {
    "sun": pgettext_lazy("picture", "Sun"),
    "fish": pgettext_lazy("picture", "Fish"),
    "tree": pgettext_lazy("picture", "Tree"),
    "car": pgettext_lazy("picture", "Car"),
    "heart": pgettext_lazy("picture", "Heart"),
    "key": pgettext_lazy("picture", "Key"),
    "boat": pgettext_lazy("picture", "Boat"),
    "apple": pgettext_lazy("picture", "Apple"),
    "moon": pgettext_lazy("picture", "Moon"),
    "house": pgettext_lazy("picture", "House"),
    "cat": pgettext_lazy("picture", "Cat"),
    "umbrella": pgettext_lazy("picture", "Umbrella"),
}


def new_picture_code() -> str:
    """No picture comes twice, so a double tap is never a mistake. There are 11,880 codes."""
    return " ".join(secrets.SystemRandom().sample(list(PICTURES), CODE_LENGTH))
