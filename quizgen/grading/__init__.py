"""A whole problem's marks."""
