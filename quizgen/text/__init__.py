"""Jinja2, Markdown and LaTeX parsing, and how a value prints."""
