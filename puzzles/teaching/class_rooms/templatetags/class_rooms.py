from django import template

from puzzles.teaching.class_rooms.opening import current_room

register = template.Library()
register.simple_tag(current_room)
