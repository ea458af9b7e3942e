"""A variant as one document tree, shown in the terminal, Typst or HTML."""
