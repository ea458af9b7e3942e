"""Pages and sets in each format."""
