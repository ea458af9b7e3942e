"""LaTeX math: its one parse, and the math as plain text or with values put in."""
