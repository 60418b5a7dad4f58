"""A table's messages, and what keeps them up to date."""
