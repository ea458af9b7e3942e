"""Probabilities, quantiles and samplers."""
