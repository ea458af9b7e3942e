"""PDF, typeset by Typst."""
