"""Complex numbers as answers: alone, in lists and in expressions."""
