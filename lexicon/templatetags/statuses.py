from django import template

from lexicon.wording import status_name

register = template.Library()
register.filter(status_name)
