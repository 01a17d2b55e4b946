from django import template
from django.conf import settings
from django.forms import BoundField

register = template.Library()

UNDELIVERED = ("console", "dummy", "filebased")


@register.simple_tag
def field(bound: BoundField, label: str, help_text: str = "", **attributes: str) -> str:
    """One of allauth's fields, in this site's words."""
    bound.label, bound.help_text = label, help_text
    bound.field.widget.attrs.pop("placeholder", None)
    bound.field.widget.attrs.update(attributes)
    bound.form.label_suffix = ""
    return bound.as_field_group()


@register.simple_tag
def site_sends_email() -> bool:
    return not any(f".{name}." in settings.EMAIL_BACKEND for name in UNDELIVERED)
