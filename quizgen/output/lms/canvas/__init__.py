"""Canvas's QTI package."""
