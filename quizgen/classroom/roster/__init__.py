"""Rosters: who is in a class, read from the lists and exports that teachers have."""
