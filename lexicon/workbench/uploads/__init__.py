"""Reads the words out of a file, as people really save one."""
