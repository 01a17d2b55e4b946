from contextlib import suppress
from fnmatch import fnmatchcase

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.env import origin_of

LONGEST_ADDRESS = 500


class PageForm(forms.Form):
    """The page around a frame. Anyone can write a snippet, so it must be on a named site."""

    page = forms.URLField(
        label=gettext_lazy("Your page’s address"),
        help_text=gettext_lazy("A reader’s shared result links to it. If empty, it links here."),
        max_length=LONGEST_ADDRESS,
        required=False,
        assume_scheme="https",
        # A browser would refuse an address that was typed without https://.
        widget=forms.TextInput({"inputmode": "url"}),
    )

    def clean_page(self) -> str:
        page: str = self.cleaned_data["page"]
        with suppress(ValueError):
            if not page or any(fnmatchcase(origin_of(page), s) for s in settings.EMBED_ORIGINS):
                return page
        message = _("That page is not on a site that may show these puzzles: %(sites)s")
        raise ValidationError(message % {"sites": ", ".join(settings.EMBED_ORIGINS)})

    @property
    def address(self) -> str:
        """Empty if there is none, or it is refused."""
        return self.cleaned_data["page"] if self.is_valid() else ""
