from functools import lru_cache

import segno
from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from puzzles.core import links
from puzzles.core.links import Link

register = template.Library()


@register.simple_tag(takes_context=True)
def link_to_share(context: Context, path: str) -> Link:
    return links.link_to_share(context["request"], path)


@register.simple_tag
def qr_code(link: Link | str) -> str:
    """Fills the width that it is given. Black on white in dark mode too, for the scanner."""
    label = _("QR code for %(link)s") % {"link": link}
    return format_html(
        '<div class="qr" role="img" aria-label="{}">{}</div>', label, mark_safe(_drawing(str(link)))
    )


@lru_cache(maxsize=64)
def _drawing(link: str) -> str:
    """Remembered, since a whole room asks for the same one at once."""
    return segno.make_qr(link).svg_inline(omitsize=True, light="#fff", svgclass=None)


@register.inclusion_tag("core/link_warning.html")
def link_warning(link: Link) -> dict[str, Link]:
    return {"link": link}
