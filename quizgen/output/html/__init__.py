"""HTML with MathML."""
