"""Keeps one visitor, or one kind of slow work, from crowding out the rest."""
