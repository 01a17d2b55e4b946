"""For teachers and their pupils: classes, assignments, Spell it, and reports."""
