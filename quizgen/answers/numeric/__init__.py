"""Answers made of numbers."""
