"""A set of sheets, and its file."""
