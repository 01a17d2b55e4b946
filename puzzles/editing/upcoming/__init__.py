"""The editor's desk: the week on one page, and choosing, proofing and laying out its dailies."""
