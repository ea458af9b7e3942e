"""Answers that are formulas."""
