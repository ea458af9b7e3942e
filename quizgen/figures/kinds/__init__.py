"""The kinds of figure. Every module here is loaded at the first call of `plot`."""
