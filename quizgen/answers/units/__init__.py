"""Units: reading a part's own, and converting others to it."""
