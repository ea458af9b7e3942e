"""Answers picked from lettered options."""
