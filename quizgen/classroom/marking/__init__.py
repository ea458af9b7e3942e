"""Marks: by the keys, by hand, and after a correction."""
