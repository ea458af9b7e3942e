"""Summaries, tests and fitted models."""
