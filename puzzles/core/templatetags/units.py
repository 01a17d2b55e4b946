"""Counts with their nouns: `{{ 3|counted:"word" }}`. Every template has these filters."""

from django import template

from puzzles.kit import units

register = template.Library()
register.filter(units.counted)
register.filter(units.plural_name)
register.filter(units.unit_name)
