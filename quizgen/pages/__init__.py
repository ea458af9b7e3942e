"""Variants and sheets as pages, which every output shows."""
