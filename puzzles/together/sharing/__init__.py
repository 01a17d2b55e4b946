"""What players show each other: results, links and link previews."""
