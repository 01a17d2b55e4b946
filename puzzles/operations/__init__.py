"""Serving, watching, backing up and tidying a site."""
