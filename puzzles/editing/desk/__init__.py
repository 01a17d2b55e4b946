"""The admin site that lets word reviewers in, and the `words` command."""
