"""The site's name, logo and footer link, for any template.

They are tags, because error pages, mail and the manifest are rendered without a request.
"""

import re
from typing import Any

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return settings.SITE_NAME


@register.simple_tag
def site_logo(shipped: str = "core/logo.svg") -> str:
    """The address of the site's own logo, or else of a shipped one."""
    return reverse("logo", args=[settings.LOGO.name]) if settings.LOGO else static(shipped)


@register.simple_tag
def site_icons() -> list[dict[str, str]]:
    """The icons of a web app manifest."""
    if settings.LOGO:
        return [{"src": site_logo(), "sizes": "any", "type": settings.LOGO.content_type}]
    small = {"src": static("core/logo-192.png"), "sizes": "192x192", "type": "image/png"}
    large = {"src": static("core/logo-512.png"), "sizes": "512x512", "type": "image/png"}
    return [small, large | {"purpose": "any maskable"}]


@register.inclusion_tag("footer.html")
def site_footer() -> dict[str, Any]:
    bare = re.sub(r"(?i)^(https?://|mailto:)", "", settings.FOOTER_URL)
    return {"url": settings.FOOTER_URL, "text": settings.FOOTER_TEXT or bare}
