"""Jinja2 for templates that are only data: reading a text, guarding it, and filling it in."""
