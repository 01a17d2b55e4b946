from typing import Any

from django import template
from django.conf import settings
from django.forms import BoundField
from django.template.loader import render_to_string
from django.urls import reverse

from puzzles.accounts.resets import can_email_links
from puzzles.accounts.sso.connections import is_connected

register = template.Library()
register.simple_tag(can_email_links)
register.filter("connected", is_connected)


@register.simple_tag
def field(bound: BoundField, label: str, help_text: str = "", **attributes: str) -> str:
    """One of allauth's fields, in this site's words."""
    bound.label, bound.help_text = label, help_text
    bound.field.widget.attrs.pop("placeholder", None)
    bound.field.widget.attrs.update(attributes)
    return render_to_string("accounts/field.html", {"field": bound})


@register.simple_tag
def sign_on() -> dict[str, Any]:
    """The provider's name, and whether it is the only way in. Empty if there is none."""
    return {"name": settings.OIDC["name"], "only": settings.OIDC_ONLY} if settings.OIDC else {}


@register.simple_tag(takes_context=True)
def url_with_next(context: template.Context, name: str) -> str:
    """The address of Log in or Sign up, which then comes back to this page."""
    request = context.get("request")
    match = request and request.resolver_match
    if not (request and match) or context.get("no_return_url"):
        back = ""
    elif match.func.__module__.startswith("allauth."):
        # These pages are steps on the way, so they pass on where the visitor came from.
        back = request.POST.get("next") or request.GET.get("next", "")
    else:
        back = request.get_full_path() if request.method == "GET" else ""
    query = {"next": back} if back and back != reverse("home") else None
    return reverse(name, query=query)
