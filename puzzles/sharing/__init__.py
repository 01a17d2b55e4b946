"""What players show each other: results, links, link previews and names."""
